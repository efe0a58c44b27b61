package halflight.viewer.load;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** What the build puts in the viewer's script. {@code element.js} provides it. */
public interface Site extends JSObject {
  /** The text at a path under {@code shaders/}. */
  String shader(String path);

  /** Whether a shader is at hand. Those of skin always are. */
  boolean hasShader(String path);

  /** Takes in the JSON of {@code techniques.json}, which holds all the other shaders. */
  void addShaders(Int8Array json);

  /** What follows a built-in map's name in each of its files' names, smallest first. */
  JSArrayReader<JSString> mapSuffixes(String name);

  boolean hasPreset(String name);
}
