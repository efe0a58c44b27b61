package halflight.build.patch;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvokeInstruction;

/** Makes three of TeaVM's list methods smaller. All still do as the JDK's do. */
public final class ListPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(AbstractList.class.getName())) {
      addContains(type, context);
    } else if (type.getName().equals(ArrayList.class.getName())) {
      growWithoutReflection(type);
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

  /** A list's array is always an {@code Object[]}, so its type need not be looked up. */
  private static void growWithoutReflection(ClassHolder type) {
    MethodHolder grow =
        type.getMethod(new MethodDescriptor("ensureCapacity", int.class, void.class));
    for (BasicBlock block : grow.getProgram().getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call
            && call.getMethod().getName().equals("copyOf")) {
          call.setMethod(
              new MethodReference(Growth.class.getName(), call.getMethod().getDescriptor()));
        }
      }
    }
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

  /** Runs in the browser, in place of {@code Arrays.copyOf}. */
  static final class Growth {
    private Growth() {}

    static Object[] copyOf(Object[] items, int longerLength) {
      Object[] copy = new Object[longerLength];
      for (int i = 0; i < items.length; i++) {
        copy[i] = items[i];
      }
      return copy;
    }
  }
}
