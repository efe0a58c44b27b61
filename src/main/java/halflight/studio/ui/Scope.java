package halflight.studio.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A set of watchers. A refresh reads each watched value, and updates the page where one has
 * changed.
 */
public final class Scope {
  private static final class Watch<T> implements Runnable {
    private final Supplier<T> source;
    private final Consumer<T> show;
    private @Nullable T shown;

    Watch(Supplier<T> source, Consumer<T> show) {
      this.source = source;
      this.show = show;
    }

    @Override
    public void run() {
      T value = source.get();
      if (!value.equals(shown)) {
        shown = value;
        show.accept(value);
      }
    }
  }

  private final List<Runnable> updates = new ArrayList<>();

  /** Shows a value now, and again whenever a refresh finds it different. */
  public <T> void watch(Supplier<T> source, Consumer<T> show) {
    Watch<T> watch = new Watch<>(source, show);
    watch.run();
    updates.add(watch);
  }

  /**
   * A container whose content is rebuilt, in a scope of its own, when the key changes. If the old
   * content had the keyboard's focus, the container takes it, so that Tab goes on from there.
   */
  public <K> Tag swap(Supplier<K> key, BiFunction<Scope, K, Tag> build) {
    Tag container = Tag.of("div", "swap");
    Scope inner = new Scope();
    watch(
        key,
        value -> {
          boolean hadFocus = container.containsFocus();
          inner.updates.clear();
          container.text("").add(build.apply(inner, value));
          if (hadFocus) {
            container.attr("tabindex", "-1").focusInPlace();
          }
        });
    container.on("blur", event -> container.flag("tabindex", false));
    updates.add(inner::refresh);
    return container;
  }

  /** A scope that is refreshed along with this one, and can also be refreshed alone. */
  public Scope inner() {
    Scope inner = new Scope();
    updates.add(inner::refresh);
    return inner;
  }

  public void refresh() {
    // By index: an update may set a cell, which refreshes from within and may rebuild this list.
    for (int i = 0; i < updates.size(); i++) {
      updates.get(i).run();
    }
  }
}
