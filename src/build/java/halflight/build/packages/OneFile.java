package halflight.build.packages;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.build.JvmJson;
import halflight.build.SiteServer;
import halflight.export.text.SafeText;
import halflight.io.file.NamedBytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** The studio's page with the whole site inside it, so that it opens from a disk. */
public final class OneFile {
  private OneFile() {}

  public static String page(Path project, List<NamedBytes> site) throws IOException {
    String page =
        site.stream()
            .filter(file -> file.name().equals("index.html"))
            .map(file -> new String(file.bytes(), UTF_8))
            .findFirst()
            .orElseThrow()
            .replaceAll("\\?v=\\w+\"", "\"")
            .replaceAll(" *<script .*</script>\\R", "");
    List<Object> list = new ArrayList<>();
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (NamedBytes file : site) {
      String type = SiteServer.typeOf(file.name());
      String mention = "=\"" + file.name() + "\"";
      if (page.contains(mention)) {
        page = page.replace(mention, "=\"data:" + type + ";base64," + base64(file.bytes()) + "\"");
      } else {
        list.add(List.of(file.name(), file.bytes().length, type));
        all.writeBytes(file.bytes());
      }
    }
    return page.replace(
        "</body>",
        "<script type=\"text/plain\" id=\"packed-files\" data-list=\"%s\">%s</script>\n"
                .formatted(SafeText.html(JvmJson.write(list)), base64(all.toByteArray()))
            + "<script type=\"module\">\n"
            + Files.readString(project.resolve("src/main/js/one-file.js"))
            + "</script>\n</body>");
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
