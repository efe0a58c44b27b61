package halflight.build;

import java.util.AbstractList;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Gives lists the JDK's {@code contains}, which is {@code indexOf(sought) >= 0}. TeaVM's own calls
 * {@code equals} on each item and not on what is sought, so a script would hold {@code equals} of
 * every record that is ever in a list: 2 KB gzipped in the viewer's.
 */
public final class ListPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(AbstractList.class.getName())) {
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
  }
}
