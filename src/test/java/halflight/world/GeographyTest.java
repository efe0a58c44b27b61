package halflight.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Quoted;
import halflight.look.World;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The laws that every rocky world keeps, whatever its seed. */
final class GeographyTest {
  private static final int SIDE = 32;

  @Test
  void theGridCoversTheSphereEvenlyAndItsFacesMeet() {
    CubeGrid grid = CubeGrid.of(12);
    assertEquals(1, Arrays.stream(grid.area).sum(), 1e-12);
    assertEquals(0.5, share(grid, cell -> Math.abs(grid.y[cell]) < 0.5), 0.03);
    int corners = 0;
    for (int cell = 0; cell < grid.cells; cell++) {
      int own = cell;
      assertEquals(8, neighbours(grid, cell).distinct().count());
      for (int next : neighbours(grid, cell).toArray()) {
        corners += next == cell ? 1 : 0;
        assertTrue(neighbours(grid, next).anyMatch(back -> back == own));
        assertTrue(grid.distance(cell, next) < 2.9 / grid.side);
      }
    }
    assertEquals(24, corners);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.05, 0.3, 0.62, 0.9, 1})
  void seaLevelIsTheShareOfWater(double level) {
    for (int seed = 0; seed < 4; seed++) {
      Geography world = built("'seed': %d, 'seaLevel': %s, 'craters': 0.5".formatted(seed, level));
      assertEquals(level, share(world.grid(), cell -> world.relief().shore[cell] < 0), 0.002);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0.62, 1, 0",
    "2, 0.2, 2, 0",
    "3, 0.95, 1, 0.3",
    "4, 0, 1, 0",
    "5, 0.4, 0, 1",
    "999999, 0.001, 2, 1",
    "7, 1, 1, 0"
  })
  void everyRiverRunsDownhillToASeaOrALake(int seed, double sea, double mountains, double craters) {
    Geography world =
        built(
            "'seed': %d, 'seaLevel': %s, 'mountains': %s, 'craters': %s"
                .formatted(seed, sea, mountains, craters));
    Drainage water = world.drainage();
    CubeGrid grid = world.grid();
    double fallen = 0;
    double arrived = 0;
    for (int cell = 0; cell < grid.cells; cell++) {
      int at = cell;
      for (int steps = 0; water.receiver[at] != at; steps++) {
        int next = water.receiver[at];
        assertTrue(steps < grid.cells && neighbours(grid, at).anyMatch(each -> each == next));
        assertTrue(water.height[next] <= water.height[at] && water.flow[next] >= water.flow[at]);
        at = next;
      }
      assertTrue(world.relief().shore[at] < 0 || water.lake[at] > 0);
      fallen += at == cell ? 0 : world.rain().fall[cell] * grid.area[cell];
      arrived += at == cell ? water.flow[cell] : 0;
    }
    assertEquals(fallen, arrived, 1e-9);
    for (float[] texels :
        new float[][] {world.landTexels(), world.waterTexels(), world.mouthTexels()}) {
      assertTrue(IntStream.range(0, texels.length).allMatch(i -> Float.isFinite(texels[i])));
    }
  }

  @Test
  void eachStretchOfRiverEndsWhereTheNextBegins() {
    Geography world = built("'seed': 8");
    float[] sources = world.sourceTexels();
    float[] mouths = world.mouthTexels();
    int joins = 0;
    for (int cell = 0; cell < world.grid().cells; cell++) {
      int next = world.drainage().receiver[cell];
      if (sources[4 * cell + 3] > 0 && world.relief().shore[next] >= 0) {
        joins++;
        assertArrayEquals(
            Arrays.copyOfRange(mouths, 4 * cell, 4 * cell + 3),
            Arrays.copyOfRange(sources, 4 * next, 4 * next + 3));
      }
    }
    assertTrue(joins > 100);
  }

  @ParameterizedTest
  @ValueSource(ints = {11, 12, 13, 14, 15, 16})
  void rangesFollowPlateEdgesAndRainFollowsLatitudeAndCoasts(int seed) {
    Geography world = built("'seed': " + seed);
    CubeGrid grid = world.grid();
    Relief relief = world.relief();
    IntPredicate land = cell -> relief.shore[cell] >= 0;
    IntToDoubleFunction height = cell -> world.drainage().height[cell];
    IntToDoubleFunction rain = cell -> world.rain().fall[cell];
    IntPredicate onEdge = cell -> relief.across[cell] < 0.06;
    IntPredicate nearSea = cell -> world.rain().inland[cell] < 0.1;

    assertTrue(
        mean(grid, land.and(onEdge), height) > 1.3 * mean(grid, land.and(onEdge.negate()), height));
    assertTrue(mean(grid, land.and(nearSea), rain) > mean(grid, land.and(nearSea.negate()), rain));
    assertTrue(
        mean(grid, cell -> Math.abs(grid.y[cell]) < 0.1, rain)
            > 2 * mean(grid, cell -> Math.abs(Math.abs(grid.y[cell]) - 0.43) < 0.05, rain));
    for (double[] axis : new double[][] {grid.x, grid.y, grid.z}) {
      double oneSide = share(grid, land.and(cell -> axis[cell] > 0)) / share(grid, land);
      assertEquals(0.5, oneSide, 0.2, "no hemisphere is empty");
    }
  }

  /** A link holds only the seed, so a change here changes every world that has been shared. */
  @Test
  void aSeedAlwaysGivesTheSameWorld() {
    Geography world = built("'seed': 2027, 'craters': 0.2");
    assertEquals(
        2052195987,
        31 * Arrays.hashCode(world.drainage().receiver) + Arrays.hashCode(world.landTexels()));
    assertFalse(
        Arrays.equals(world.landTexels(), built("'seed': 2028, 'craters': 0.2").landTexels()));
  }

  @Test
  void itServesAgainOnlyForValuesThatGiveTheSameOne() {
    Geography world = built("");
    for (var param : World.PARAMS.members()) {
      if (param instanceof NumberParam number) {
        String members = "'%s': %s".formatted(number.name(), (number.min() + 3 * number.max()) / 4);
        Geography other = built(members);
        boolean isSame =
            Arrays.equals(world.landTexels(), other.landTexels())
                && Arrays.equals(world.waterTexels(), other.waterTexels());
        assertEquals(isSame, world.isOf(values(members)), members);
      }
    }
  }

  @Test
  void moreStormsLeaveTheFirstWhereTheyWere() {
    for (String type : new String[] {"'type': 'rocky'", "'type': 'gas'"}) {
      float[] few = Storms.of(values(type + ", 'storms': 0.25"));
      float[] many = Storms.of(values(type + ", 'storms': 1"));
      assertArrayEquals(Arrays.copyOf(few, 24), Arrays.copyOf(many, 24));
      assertTrue(few[23] > 0 && few[27] == 0 && many[27] > 0);
      assertArrayEquals(new float[4 * Storms.MOST], Storms.of(values(type + ", 'storms': 0")));
    }
  }

  private static Values values(String members) {
    return new Values(World.PARAMS.check(Quoted.json("{" + members + "}"), "world"));
  }

  private static Geography built(String members) {
    return new Geography(values(members), SIDE).built();
  }

  private static IntStream neighbours(CubeGrid grid, int cell) {
    return Arrays.stream(grid.neighbours, 8 * cell, 8 * cell + 8);
  }

  private static double share(CubeGrid grid, IntPredicate holds) {
    return IntStream.range(0, grid.cells).filter(holds).mapToDouble(cell -> grid.area[cell]).sum();
  }

  private static double mean(CubeGrid grid, IntPredicate where, IntToDoubleFunction value) {
    return IntStream.range(0, grid.cells).filter(where).mapToDouble(value).average().orElseThrow();
  }
}
