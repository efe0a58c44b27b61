package halflight.studio.ui;

/** A piece of interface state that is not part of the Look. Setting it refreshes its scope. */
public final class Cell<T> {
  private final Scope scope;
  private T value;

  public Cell(Scope scope, T value) {
    this.scope = scope;
    this.value = value;
  }

  public T get() {
    return value;
  }

  public void set(T value) {
    if (!this.value.equals(value)) {
      this.value = value;
      scope.refresh();
    }
  }
}
