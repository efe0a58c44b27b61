package halflight.studio.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text by key, as in Web Storage. */
public interface TextStore {
  List<String> keys();

  @Nullable String get(String key);

  /** Returns why it could not be stored, or an empty string. */
  String put(String key, String text);

  void remove(String key);
}
