package halflight.build.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RecipeCacheTest {
  @TempDir Path downloads;

  private static final class Counted implements Recipe {
    int runs;
    Recipe then = (downloads, folder) -> {};

    @Override
    public void make(Path downloads, Path folder) throws IOException {
      Files.writeString(folder.resolve("file"), "run " + ++runs);
      then.make(downloads, folder);
    }
  }

  private String resultOf(Recipe recipe) throws IOException {
    return Files.readString(new RecipeCache(downloads).resultOf(recipe).resolve("file"));
  }

  @Test
  void aRecipeRunsOnce() throws IOException {
    Counted recipe = new Counted();
    resultOf(recipe);
    assertEquals("run 1", resultOf(recipe));
  }

  @Test
  void halfMadeFilesAreNotKept() throws IOException {
    Counted recipe = new Counted();
    recipe.then = (d, folder) -> Files.readString(folder.resolve("missing"));
    assertThrows(IOException.class, () -> resultOf(recipe));
    recipe.then = (d, folder) -> {};
    assertEquals("run 2", resultOf(recipe));
  }

  @Test
  void theSlowerOfTwoBuildsTakesTheOthersFiles() throws IOException {
    Counted slow = new Counted();
    slow.runs = 10;
    slow.then = (d, folder) -> resultOf(new Counted());
    assertEquals("run 1", resultOf(slow));
  }

  @Test
  void theVersionsUsedLongestAgoAreDropped() throws IOException {
    Path versions = downloads.resolve("made/Counted");
    for (int day = 0; day < RecipeCache.VERSIONS_KEPT; day++) {
      Path old = Files.createDirectories(versions.resolve("day" + day));
      Files.setLastModifiedTime(old, FileTime.fromMillis(86_400_000L * (day + 1)));
    }
    resultOf(new Counted());
    assertFalse(Files.exists(versions.resolve("day0")));
    assertTrue(Files.exists(versions.resolve("day1")));
  }

  @Test
  void aRecipeIsKeyedByWhatItUsesAndNoMore() throws IOException {
    List<String> oak = RecipeCache.classesReachedFrom(OakModels.class);
    List<String> earth = RecipeCache.classesReachedFrom(EarthMaps.class);
    assertTrue(
        oak.containsAll(
            List.of("halflight/build/generate/plant/Branch$Ring", "halflight/bake/Baker")));
    assertTrue(earth.contains("halflight/build/assets/Sources"));
    assertFalse(earth.contains("halflight/build/generate/plant/Oak"));
  }
}
