package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

final class UnusedClassesTest {
  @Test
  void aClassThatIsMadeKeepsItsAncestorsAndTheInterfacesThatAreTestedFor() {
    String script =
        """
        let Base=I(),Made=I(),Sub$=I(0),Tested=I(0),Static=I(),f=()=>is(new Made,Tested);
        T([Base,0,G,[],1,0,0,0,Made,0,Base,[Sub$],1,0,0,["m",M(X)],Tested,0,G,[],1537,0,0,0,
        Sub$,0,G,[Tested],1537,0,0,0,Static,0,G,[],17,0,()=>Y(),0]);
        """;
    assertEquals(
        """
        let Base=I(),Made=I(),Sub$,Tested=I(0),Static,f=()=>is(new Made,Tested);
        T([Base,0,G,[],0,0,0,0,Made,0,Base,[Tested],0,0,0,["m",M(X)],Tested,0,G,[],0,0,0,0,
        ]);
        """,
        UnusedClasses.strip(script));
  }
}
