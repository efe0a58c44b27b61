package halflight.build;

import halflight.look.param.Group;
import halflight.look.param.Help;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Passes an empty string for each {@link Help} argument, so the viewer's script holds none. */
public final class HelpStripper implements ClassHolderTransformer {
  private static final String DECLARATIONS = "halflight.look.";

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (type.getName().startsWith(DECLARATIONS) && method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
              strip(call, method.getProgram(), context);
              skipIfLayout(call);
            }
          }
        }
      }
    }
  }

  /**
   * Drops the calls that set a group's headings and featured members, which only the panel uses.
   * Both calls return the group.
   */
  private static void skipIfLayout(InvokeInstruction call) {
    if (call.getMethod().getClassName().equals(Group.class.getName())
        && List.of("under", "featured").contains(call.getMethod().getName())) {
      AssignInstruction same = new AssignInstruction();
      same.setAssignee(call.getInstance());
      same.setReceiver(call.getReceiver());
      call.replace(same);
    }
  }

  private static void strip(
      InvokeInstruction call, Program program, ClassHolderTransformerContext context) {
    MethodReader callee = context.getHierarchy().resolve(call.getMethod());
    Variable[] arguments = call.getArguments().toArray(new Variable[0]);
    for (int i = 0; callee != null && i < arguments.length; i++) {
      if (callee.parameterAnnotation(i).get(Help.class.getName()) != null) {
        StringConstantInstruction empty = new StringConstantInstruction();
        empty.setConstant("");
        empty.setReceiver(program.createVariable());
        call.insertPrevious(empty);
        arguments[i] = empty.getReceiver();
      }
    }
    call.setArguments(arguments);
  }
}
