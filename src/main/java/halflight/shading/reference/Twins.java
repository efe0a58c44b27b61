package halflight.shading.reference;

import halflight.shading.Declarations;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Finds twins by their names in GLSL, so that no list of them is kept. This takes reflection, so
 * what runs in a browser calls the twins directly instead.
 */
public final class Twins {
  private final Class<?> type;
  private final Map<String, Method> functions = new HashMap<>();

  /** The twins of a file under {@code shaders/}, named without its folder or its ending. */
  public Twins(String file) {
    String name = Twins.class.getPackageName() + "." + Declarations.capitalized(file) + "Glsl";
    try {
      type = Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(file + ".glsl has no twin", e);
    }
    for (Method method : type.getDeclaredMethods()) {
      functions.put(method.getName(), method);
    }
  }

  public Method find(String function) {
    Method twin = functions.get(function);
    if (twin == null) {
      throw new IllegalStateException(function + " has no twin in " + type.getName());
    }
    return twin;
  }

  public Object call(String function, Object... arguments) {
    try {
      return Objects.requireNonNull(find(function).invoke(null, arguments));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(function + " failed", e);
    }
  }
}
