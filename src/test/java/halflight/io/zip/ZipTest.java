package halflight.io.zip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.io.file.NamedBytes;
import halflight.json.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checked against the JDK's zip streams. */
final class ZipTest {
  private static final byte[] TEXT = "v 0 0 0\n".repeat(20_000).getBytes(UTF_8);

  @Test
  void whatIsWrittenIsReadByTheJdkAndByUs() throws IOException {
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    List<NamedBytes> files =
        List.of(
            new NamedBytes("têtes/頭 🙂.obj", TEXT),
            new NamedBytes("noise.png", noise),
            new NamedBytes("empty", new byte[0]));
    byte[] zip = ZipWriter.write(files);
    assertTrue(zip.length < noise.length + TEXT.length / 20);
    List<NamedBytes> ours = read(zip);
    ZipInputStream theirs =
        new ZipInputStream(new ByteArrayInputStream(zip), Charset.forName("IBM437"));
    for (int i = 0; i < files.size(); i++) {
      assertEquals(files.get(i).name(), theirs.getNextEntry().getName());
      assertArrayEquals(files.get(i).bytes(), theirs.readAllBytes());
      assertEquals(files.get(i).name(), ours.get(i).name());
      assertArrayEquals(files.get(i).bytes(), ours.get(i).bytes());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "IBM437"})
  void namesAreTidiedAndSystemFilesAreLeftOut(String charset) throws IOException {
    List<NamedBytes> files =
        read(zip(charset, "a/", "__MACOSX/a/._b", "a/.DS_Store", "a\\tête ü.obj", "./b.mtl"));
    assertEquals(List.of("a/tête ü.obj", "b.mtl"), files.stream().map(NamedBytes::name).toList());
    assertArrayEquals(TEXT, files.get(0).bytes());
  }

  @Test
  void aZipOfMoreThan65535FilesIsReadByItsZip64Record() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (int i = 0; i < 66_000; i++) {
        out.putNextEntry(new ZipEntry(i + (i < 65_999 ? "/" : ".obj")));
      }
    }
    assertEquals("65999.obj", read(bytes.toByteArray()).get(0).name());
  }

  @Test
  void moreFilesThanTwoBytesCountAreAllWritten(@TempDir Path folder) throws IOException {
    int count = 65_540;
    byte[] zip =
        ZipWriter.write(
            IntStream.range(0, count).mapToObj(i -> NamedBytes.ofText(i + ".obj", "")).toList());
    assertEquals(count, read(zip).size());
    try (ZipFile theirs = new ZipFile(Files.write(folder.resolve("a.zip"), zip).toFile())) {
      assertEquals(count, theirs.size());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "24, 600000000, limit of 500 MB",
    "24, 400000000, does not unpack to the size",
    "24, 100, does not unpack to the size",
    "16, 1, does not unpack to the size",
    "20, 9999999, damaged",
    "42, 9999999, damaged",
    "8, 1, password",
    "10, 14, other than Deflate"
  })
  void aBadHeaderIsRefused(int field, int value, String cause) throws IOException {
    ByteBuffer zip = ByteBuffer.wrap(zip("UTF-8", "a.obj")).order(ByteOrder.LITTLE_ENDIAN);
    assertRefused(zip.putInt(zip.getInt(zip.limit() - 6) + field, value).array(), cause);
  }

  @Test
  void aZipCutShortAnywhereIsRefused() throws IOException {
    byte[] zip = zip("UTF-8", "a.obj");
    for (int length = 0; length < zip.length; length++) {
      assertRefused(Arrays.copyOf(zip, length), "cut short");
    }
  }

  private static void assertRefused(byte[] zip, String cause) {
    String message = assertThrows(BadInputException.class, () -> read(zip)).getMessage();
    assertTrue(message.startsWith("a.zip: ") && message.contains(cause), message);
  }

  private static List<NamedBytes> read(byte[] zip) {
    return ZipReader.read(new NamedBytes("a.zip", zip));
  }

  private static byte[] zip(String charset, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes, Charset.forName(charset))) {
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write(TEXT);
      }
    }
    return bytes.toByteArray();
  }
}
