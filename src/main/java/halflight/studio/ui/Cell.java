package halflight.studio.ui;

/** A value of the page's own, outside the Look. Changing it refreshes what shows it. */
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
