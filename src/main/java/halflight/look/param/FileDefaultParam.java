package halflight.look.param;

/** A value that stays as the model's file has it, until the Look gives one of its own. */
public final class FileDefaultParam extends Param {
  /** The default, in place of a value. */
  public static final String FILE = "file";

  private final Param given;

  /** {@code given} declares the value, and lends its name and help. */
  public FileDefaultParam(Param given) {
    super(given.name(), given.help());
    this.given = given;
  }

  public Param given() {
    return given;
  }

  @Override
  public Object fallback() {
    return FILE;
  }

  @Override
  public Object check(Object node, String path) {
    return FILE.equals(node) ? node : given.check(node, path);
  }
}
