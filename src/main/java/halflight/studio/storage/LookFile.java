package halflight.studio.storage;

import halflight.json.BadInputException;
import halflight.json.JsonParser;
import halflight.look.Look;
import java.util.Map;

/** A Look that the user gives, in a file or a link. */
public final class LookFile {
  private LookFile() {}

  /**
   * Reads its JSON.
   *
   * @throws BadInputException naming {@code source}
   */
  public static Look read(byte[] utf8, String source, JsonParser parser) {
    try {
      Object json = parser.parse(utf8);
      // It would pass for the default Look, but is far more likely some other program's file.
      if (json.equals(Map.of())) {
        throw new BadInputException("it holds no settings, so it is not a Look");
      }
      return Look.of(json);
    } catch (BadInputException refusal) {
      throw refusal.in(source);
    }
  }
}
