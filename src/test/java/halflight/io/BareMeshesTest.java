package halflight.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.ShownMaterial;
import halflight.scene.Material;
import halflight.studio.state.BareParts;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Meshes that have no material. */
final class BareMeshesTest {
  @Test
  void eachIsAPartNamedForItsNodeAndTheOtherPartsKeepTheirNames() {
    String bare = "{'primitives':[{'attributes':{'POSITION':0}}]}";
    String unnamed = "{'primitives':[{'attributes':{'POSITION':0},'material':0}]}";
    Model model =
        new GltfSample()
            .with("materials", "[{}]")
            .with("meshes", List.of(bare, bare, unnamed).toString())
            .with(
                "nodes",
                "[{'mesh':0,'name':'Trunk'},{'mesh':1,'name':'Leaves'},{'mesh':1},{'mesh':2}]")
            .with("scenes", "[{'nodes':[0,1,2,3]}]")
            .read();

    assertEquals(List.of("Trunk", "Material 2", "Leaves"), model.partNames());
    assertEquals(List.of(3, 3, 6), model.parts().stream().map(Part::indexCount).toList());
  }

  @Test
  void aCutOutOneShowsBothSidesUnlessTheLookSaysOtherwise() {
    Material own = new GltfSample().read().parts().get(0).material();
    Look cut = Look.DEFAULT.with("maps.opacity", "leaf.png");

    assertEquals(
        List.of(false, true, false),
        Stream.of(Look.DEFAULT, cut, cut.with("surface.twoSided", false))
            .map(look -> ShownMaterial.of(own, look.shading("")).doubleSided())
            .toList());
  }

  @Test
  void aLoneOneKeepsItsName() {
    assertEquals(List.of("Material"), objects(1, i -> "Cube").partNames());
  }

  @Test
  void thousandsAreJoinedByTheirNamesOrElseBySize() {
    assertEquals(
        List.of("Leaf", "Twig"),
        objects(3000, i -> (i % 2 == 0 ? "Leaf." : "Twig_") + i).partNames());
    Model many = objects(3000, i -> i + "x");
    assertEquals(BareMeshes.MOST_PARTS, many.parts().size());
    assertEquals(9000, many.parts().stream().mapToInt(Part::indexCount).sum());
  }

  @Test
  void aLookThatNamesTheOnePartTheyWereShadesThemAllBeforeAndAfterItIsMigrated() {
    Model model = objects(2, i -> "Mesh" + i);
    Look old = Look.of(Quoted.json("{'parts': {'Material': {'technique': 'plain'}}}"));
    BareParts bare = new BareParts(Map.of("Mesh0", "Material", "Mesh1", "Material"));
    Look migrated = bare.migrated(old);

    for (Part part : model.parts()) {
      assertEquals(
          List.of("Material", part.name()), List.of(part.keyIn(old), part.keyIn(migrated)));
      assertEquals(old.parts().get("Material"), migrated.parts().get(part.name()));
    }
    assertEquals(2, migrated.parts().size());
    assertSame(migrated, bare.migrated(migrated));
  }

  private static Model objects(int count, IntFunction<String> name) {
    String faces =
        IntStream.range(0, count)
            .mapToObj(i -> "o " + name.apply(i) + "\nf 1 2 3\n")
            .collect(Collectors.joining());
    String obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + faces;
    return Loads.read(new NamedBytes("a.obj", obj.getBytes(StandardCharsets.UTF_8)));
  }
}
