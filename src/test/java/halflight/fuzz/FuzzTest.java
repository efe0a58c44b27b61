package halflight.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.JvmJson;
import halflight.io.Samples;
import halflight.io.file.NamedBytes;
import halflight.io.hdr.Exr;
import halflight.io.hdr.ExrFile;
import halflight.io.hdr.Radiance;
import halflight.io.zip.ZipReader;
import halflight.io.zip.ZipWriter;
import halflight.json.BadInputException;
import halflight.look.Look;
import halflight.studio.state.StandIn;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import halflight.studio.storage.JsonCodec;
import halflight.studio.storage.ShareLink;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Damaged input to each of our parsers must load soundly or be refused. Any other exception here
 * would be a silent read of garbage in the browser.
 *
 * <p>It tries a few hundred inputs each; {@code -Dfuzz.seconds} sets the CPU time for each instead,
 * {@code -Dfuzz.from} the first seed, and {@code -Dfuzz.only} a list of the parsers.
 */
final class FuzzTest {
  private static final int QUICK_TRIALS = 300;
  private static final double SECONDS = Integer.getInteger("fuzz.seconds", 0);
  private static final long FIRST_SEED = Long.getLong("fuzz.from", 0);

  /** Only a long run enforces this limit, since ordinary tests must not depend on timing. */
  private static final double SLOW_SECONDS = 3;

  private long seed;

  @TestFactory
  Stream<DynamicTest> damagedInputLoadsOrIsRefused() throws IOException {
    List<Object> looks = looks();
    byte[] zip = ZipWriter.write(Samples.obj());
    List<byte[]> panoramas =
        Stream.of(true, false)
            .map(hasRuns -> Radiance.file(12, 3, hasRuns, (x, y) -> new double[] {x >> 2, y, 1}))
            .toList();
    Map<String, Consumer<Mutator>> parsers = new LinkedHashMap<>();
    parsers.put("gltf", Samples::readDamagedGltf);
    parsers.put("obj", mutator -> Samples.readDamaged(mutator, "obj"));
    parsers.put("mtl", mutator -> Samples.readDamaged(mutator, "mtl"));
    parsers.put("tga", mutator -> Samples.readDamaged(mutator, "tga"));
    for (String format : List.of("fbx", "ply", "stl")) {
      parsers.put(format, mutator -> Samples.readDamagedModel(mutator, format));
    }
    parsers.put("zip", mutator -> ZipReader.read(new NamedBytes("a.zip", mutator.bytes(zip))));
    parsers.put("hdr", mutator -> Radiance.read(mutator.bytes(mutator.oneOf(panoramas))));
    List<byte[]> exrs = new ArrayList<>(Exr.sampleNames().stream().map(Exr::sample).toList());
    exrs.add(Exr.file(12, 3, List.of("B", "G", "R"), Exr::sampleLight));
    parsers.put(
        "exr", mutator -> new ExrFile(mutator.bytes(mutator.oneOf(exrs))).read(Exr.BLACK, 64, 32));
    parsers.put("look", mutator -> readLook(mutator.tree(mutator.oneOf(looks))));
    parsers.put("link", mutator -> readLink(mutator, mutator.oneOf(looks)));
    String only = System.getProperty("fuzz.only", String.join(",", parsers.keySet()));
    return Stream.of(only.split(",", -1))
        .map(name -> DynamicTest.dynamicTest(name, () -> fuzz(name, parsers.get(name))));
  }

  private void fuzz(String name, Consumer<Mutator> parser) {
    Map<String, Long> findings = new TreeMap<>();
    // Generous, since the machine may be busy. A real hang exceeds any timeout.
    Duration timeout = Duration.ofSeconds(120 + 50 * (long) SECONDS);
    long loaded =
        assertTimeoutPreemptively(
            timeout, () -> run(parser, findings), () -> name + " hangs at the seed " + seed);
    System.out.printf("%s: %,d inputs, of which %,d loaded%n", name, seed - FIRST_SEED, loaded);
    assertEquals(Map.of(), findings, "what " + name + " did, and the first seed to show it");
    assertTrue(loaded > 0, "some damage must be slight enough to get past the first check");
  }

  /** Returns how many inputs loaded. */
  private long run(Consumer<Mutator> parser, Map<String, Long> findings) {
    long loaded = 0;
    double start = cpuSeconds();
    seed = FIRST_SEED;
    for (double now = start;
        SECONDS > 0 ? now < start + SECONDS : seed < FIRST_SEED + QUICK_TRIALS;
        seed++) {
      String finding = "";
      try {
        parser.accept(new Mutator(seed));
        loaded++;
      } catch (BadInputException refusal) {
        finding = refusal.getMessage().isBlank() ? "a refusal with no cause" : "";
      } catch (RuntimeException | AssertionError | VirtualMachineError e) {
        finding = e.getClass().getSimpleName() + " at " + ownFrame(e);
      }
      double before = now;
      now = cpuSeconds();
      finding = SECONDS > 0 && now - before > SLOW_SECONDS ? "slow at " + seed : finding;
      if (!finding.isEmpty() && findings.putIfAbsent(finding, seed) == null) {
        System.out.println("seed " + seed + ": " + finding);
      }
    }
    return loaded;
  }

  private static void readLook(Object json) {
    Look look = Look.of(json);
    assertEquals(look.json(), Look.of(JvmJson.parse(JvmJson.write(look.json()))).json());
    assertEquals(look.json(), Look.DEFAULT.overlaidWith(look.json()).json());
    look.shading("Eyes");
  }

  /**
   * The link's checksum catches damage to its text, so half the time the payload is damaged before
   * it is encoded.
   */
  private static void readLink(Mutator mutator, Object look) {
    boolean isInside = mutator.oneIn(2);
    JsonCodec codec =
        new JsonCodec(
            JvmJson::parse,
            tree -> {
              byte[] json = JvmJson.write(tree).getBytes(UTF_8);
              return new String(isInside && mutator.oneIn(2) ? mutator.bytes(json) : json, UTF_8);
            });
    Asset model = Asset.of(List.of(new FileRef("a.glb", 1, "0".repeat(64))));
    Work work = Work.of("", Look.of(look).withModelRenamed("a.glb"), Map.of("a.glb", model));
    String link = ShareLink.fragment(work, codec);
    byte[] text = link.getBytes(ISO_8859_1);
    String damaged = new String(isInside ? text : mutator.bytes(text), ISO_8859_1);
    readLook(new StandIn(ShareLink.read(damaged, codec), file -> false).shown().json());
  }

  private static List<Object> looks() throws IOException {
    List<Object> looks = new ArrayList<>(List.of(Look.DEFAULT.json()));
    try (Stream<Path> files = Files.list(Path.of("webapp/presets"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".look.json")).sorted().toList()) {
        looks.add(JvmJson.parse(Files.readAllBytes(file)));
      }
    }
    return looks;
  }

  private static String ownFrame(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .map(StackTraceElement::toString)
        .filter(frame -> frame.contains("halflight."))
        .findFirst()
        .orElse("an unknown place");
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
