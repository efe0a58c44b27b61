package halflight.studio.panel.field;

import halflight.look.Look;
import halflight.look.param.Param;
import halflight.studio.element.Session;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Trees;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What a control reads and writes. */
public record Binding(
    Supplier<Object> source,
    Consumer<Object> sink,
    Supplier<Object> initial,
    Supplier<Boolean> isChanged,
    Runnable reset) {
  static Binding at(Session session, Address address, Param param) {
    return new Binding(
        () -> address.read(session.look()),
        value -> session.change(address.write(session.look(), value)),
        () -> session.work().initial(address, param),
        () -> session.work().isChanged(address, param),
        () -> session.change(session.work().reset(address, param)));
  }

  /** A value that has no default to go back to. */
  public static Binding of(Supplier<Object> source, Consumer<Object> sink) {
    return new Binding(source, sink, source, () -> false, () -> {});
  }

  Object get() {
    return source.get();
  }

  void set(Object value) {
    sink.accept(value);
  }

  /** The same word, set by an edit that may change more of the Look. */
  Binding through(Session session, BiFunction<Look, String, Look> edit) {
    Consumer<Object> write = word -> session.replace(edit.apply(session.look(), (String) word));
    return new Binding(source, write, initial, isChanged, () -> write.accept(initial.get()));
  }

  /** The same value in another form. */
  Binding mapped(UnaryOperator<Object> to, UnaryOperator<Object> back) {
    return new Binding(
        () -> to.apply(get()),
        value -> set(back.apply(value)),
        () -> to.apply(initial.get()),
        isChanged,
        reset);
  }

  /** One member of this value. Setting it writes the whole value again. */
  Binding member(String key) {
    Supplier<Object> member = () -> Trees.get(get(), List.of(key));
    Supplier<Object> first = () -> Trees.get(initial.get(), List.of(key));
    Consumer<Object> write = value -> set(Trees.put(get(), List.of(key), value));
    return new Binding(
        member,
        write,
        first,
        () -> !member.get().equals(first.get()),
        () -> write.accept(first.get()));
  }
}
