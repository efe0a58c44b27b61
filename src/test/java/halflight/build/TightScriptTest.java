package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The passes that rewrite TeaVM's text must leave it whole, or stop the build. */
final class TightScriptTest {
  private static final String SCRIPT =
      """
      let P,Z=strings=>{A();P=new Array(1);for(;;){P[i]=Q(S(strings[i]));}},G=index=>P[index],x;
      function H(){this.$id$=0;}
      function K(){H.call(this);this.lg=G(0);}
      let B=I(K);
      function C(){B.call(this);this.pQ=null;}
      Z(["text"]);
      """;

  private static final Path CLASSES = Path.of("target/classes");

  private static final Pattern SHORT_PROPERTY =
      Pattern.compile("\\.([a-z][\\w$])\\b(?![\"'`])|[{,]\\s*(?!if)([a-z][\\w$])\\s*[:(]");

  /** The browser's own names, which Terser never changes. */
  private static final Set<String> BUILT_IN = Set.of("at", "ok");

  @Test
  void aLineMayBeBrokenAnywhere() {
    TightScript broken = TightScript.of(SCRIPT.replaceAll("[=(,]", "\n$0\n"));
    assertEquals(Map.of("lg", "$a", "pQ", "$b"), broken.fieldNames());
    assertEquals(TightScript.of(SCRIPT), broken);
  }

  @ParameterizedTest
  @CsvSource({
    "B=I(K), B=class extends K{}, unknown way",
    "G(0), G(x), computed number",
    "G(0), x[Bq].modifiers, reflection"
  })
  void whatIsNotUnderstoodStopsTheBuild(String known, String unknown, String cause) {
    String script = SCRIPT.replace(known, unknown);
    String message =
        assertThrows(IllegalStateException.class, () -> TightScript.of(script)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void noPropertyOfTheViewersJavaScriptCanBeTakenForAField()
      throws IOException, ClassNotFoundException {
    StringBuilder code = new StringBuilder();
    for (String shell : List.of("element.js", "resolver.js")) {
      code.append(Files.readString(Path.of("src/main/js", shell)).replaceAll("(?m)^ *//.*", ""));
    }
    for (String folder : List.of("browser", "render", "viewer")) {
      for (Path file : Folders.filesUnder(CLASSES.resolve("halflight").resolve(folder))) {
        String name = Folders.pathIn(CLASSES, file).replace(".class", "").replace('/', '.');
        for (Method method :
            Class.forName(name, false, getClass().getClassLoader()).getDeclaredMethods()) {
          code.append(javaScriptOf(method)).append(';');
        }
      }
    }
    Set<String> names = new TreeSet<>();
    SHORT_PROPERTY
        .matcher(code)
        .results()
        .forEach(found -> names.add(found.group(found.group(1) == null ? 2 : 1)));
    assertEquals(BUILT_IN, names);
  }

  private static String javaScriptOf(Method method) {
    if (method.isAnnotationPresent(JSBody.class)) {
      return method.getAnnotation(JSBody.class).script();
    }
    boolean isBinding =
        JSObject.class.isAssignableFrom(method.getDeclaringClass())
            && !Modifier.isStatic(method.getModifiers());
    String name = method.getName().replaceFirst("^(get|set|is)(?=[A-Z])", "");
    return isBinding || method.isAnnotationPresent(JSExport.class)
        ? "." + name.toLowerCase(Locale.ROOT)
        : "";
  }
}
