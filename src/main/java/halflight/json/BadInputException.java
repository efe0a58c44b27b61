package halflight.json;

import java.util.List;

/** A value or file of the user's that is refused. The message is written for that user. */
public final class BadInputException extends RuntimeException {
  private final String explanation;
  private final transient List<String> missing;

  public BadInputException(String explanation) {
    this(explanation, List.of());
  }

  public BadInputException(String explanation, List<String> missing) {
    super(explanation);
    this.explanation = explanation;
    this.missing = missing;
  }

  /** If the cause is that a side file is absent: all those that are. Otherwise empty. */
  public List<String> missing() {
    return missing;
  }

  @Override
  public String getMessage() {
    return explanation;
  }

  /** The same refusal, naming the file that it was found in. */
  public BadInputException in(String file) {
    return new BadInputException(file + ": " + explanation, missing);
  }
}
