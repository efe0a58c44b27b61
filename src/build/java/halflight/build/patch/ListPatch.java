package halflight.build.patch;

import java.util.AbstractList;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Makes two of TeaVM's list methods smaller. Both still do as the JDK's do. */
public final class ListPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(AbstractList.class.getName())) {
      addContains(type, context);
    } else if (type.getName().equals(List.class.getName())) {
      for (MethodHolder method : type.getMethods()) {
        if (method.getName().equals("of") && !method.hasModifier(ElementModifier.VARARGS)) {
          passToVarargs(method, context);
        }
      }
    }
  }

  /**
   * As {@code indexOf(sought) >= 0}. TeaVM's own calls {@code equals} on each item and not on what
   * is sought, so a script would hold {@code equals} of every record that is ever in a list: 1.3 KB
   * gzipped in the viewer's.
   */
  private static void addContains(ClassHolder type, ClassHolderTransformerContext context) {
    MethodHolder contains =
        new MethodHolder(new MethodDescriptor("contains", Object.class, boolean.class));
    contains.setLevel(AccessLevel.PUBLIC);
    type.addMethod(contains);
    ProgramEmitter body = ProgramEmitter.create(contains, context.getHierarchy());
    ValueEmitter index =
        body.var(0, type).invokeVirtual("indexOf", int.class, body.var(1, Object.class));
    body.when(index.isLessThan(body.constant(0))).thenDo(() -> body.constant(0).returnValue());
    body.constant(1).returnValue();
  }

  /** So that {@code List.of} needs no further classes for lists of none, one and two. */
  private static void passToVarargs(MethodHolder of, ClassHolderTransformerContext context) {
    ProgramEmitter body = ProgramEmitter.create(of, context.getHierarchy());
    ValueEmitter items = body.constructArray(Object.class, of.parameterCount());
    for (int i = 0; i < of.parameterCount(); i++) {
      items.setElement(i, body.var(i + 1, Object.class));
    }
    body.invoke(List.class, "of", List.class, items).returnValue();
  }
}
