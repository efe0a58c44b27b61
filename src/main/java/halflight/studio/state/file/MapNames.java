package halflight.studio.state.file;

import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.studio.text.Delimited;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What texturing tools mean by an image's name: {@code Head_Normal.png}, {@code T_Rock_ORM.png}.
 */
public final class MapNames {
  /** How an image feeds one slot. An empty {@code channel} is the slot's usual one. */
  public record Feed(MapParam slot, String channel, boolean invert) {}

  /**
   * What a name says.
   *
   * @param subject the words before those that give the kind, which name the thing
   * @param feeds empty for a kind that no slot takes, and for a name that gives none
   * @param rank of two images for one slot, the lower wins
   */
  record Reading(List<String> subject, List<Feed> feeds, boolean hasKind, int rank) {}

  private static final Feed COLOR = usual(Maps.COLOR);
  private static final Feed ROUGHNESS = usual(Maps.ROUGHNESS);
  private static final Feed METALLIC = usual(Maps.METALLIC);
  private static final Feed OCCLUSION = usual(Maps.OCCLUSION);
  private static final Feed SMOOTH_ALPHA = new Feed(Maps.ROUGHNESS, "a", true);
  private static final Feed RED_METAL = new Feed(Maps.METALLIC, "r", false);
  private static final Feed RED_ROUGHNESS = new Feed(Maps.ROUGHNESS, "r", false);
  private static final Feed BLUE_OCCLUSION = new Feed(Maps.OCCLUSION, "b", false);

  /**
   * By the kind's words, run together. A word after {@code t:} counts only in Unreal's {@code
   * T_Thing_X}.
   */
  private static final Map<String, List<Feed>> KINDS = new HashMap<>();

  private static final int MOST_WORDS = 4;

  /** After these, "arm" is a limb. */
  private static final List<String> OF_LIMBS =
      Delimited.split("left right l r upper lower fore", " ");

  static {
    kind(
        "color colour albedo diffuse basecolor basemap col diff alb bc albedotransparency albedoopacity albedoalpha basecoloralpha basecoloropacity diffusealpha t:d t:c",
        COLOR);
    kind("normal normals normalgl normaldx nrm nor norm nml t:n", usual(Maps.NORMAL));
    kind("height bump disp displacement elevation topology t:h", usual(Maps.HEIGHT));
    kind("specular spec specularcolor specularlevel water ocean t:s", usual(Maps.SPECULAR));
    kind("roughness rough rgh specularroughness t:r", ROUGHNESS);
    kind("gloss glossiness smoothness", new Feed(Maps.ROUGHNESS, "", true));
    kind("thinness translucency sss subsurface subsurfacecolor scattering", usual(Maps.THINNESS));
    kind("thickness", new Feed(Maps.THINNESS, "", true));
    kind(
        "opacity alpha transparency cutout opacitymask alphamask cutoutmask t:a",
        usual(Maps.OPACITY));
    kind("metallic metalness metal metallness metalic metalmask metallicmask t:m", METALLIC);
    kind("ao occlusion occ t:o", OCCLUSION);
    kind(
        "emission emissive emit emissioncolor emissivecolor emissivemask emissionmask glow t:e",
        usual(Maps.EMISSION));
    kind("mask skinmask sssmask subsurfacemask", usual(Maps.MASK));
    kind("cloud clouds", usual(Maps.CLOUDS));
    kind("night nightmap lights", usual(Maps.NIGHT));
    kind(
        "orm arm aorm occlusionroughnessmetallic occlusionroughnessmetalness occlusionroughnessmetal aoroughnessmetallic aoroughmetal",
        OCCLUSION,
        ROUGHNESS,
        METALLIC);
    kind("metallicroughness metalroughness metalrough roughnessmetallic mr", ROUGHNESS, METALLIC);
    kind(
        "rma rmao roughnessmetallicao roughnessmetallicocclusion",
        RED_ROUGHNESS,
        new Feed(Maps.METALLIC, "g", false),
        BLUE_OCCLUSION);
    kind(
        "mra mrao metallicroughnessao metallicroughnessocclusion",
        RED_METAL,
        ROUGHNESS,
        BLUE_OCCLUSION);
    kind("ordp ord", OCCLUSION, ROUGHNESS, new Feed(Maps.HEIGHT, "b", false));
    kind("maskmap", RED_METAL, new Feed(Maps.OCCLUSION, "g", false), SMOOTH_ALPHA);
    kind("metallicsmoothness metalsmoothness metallicgloss", RED_METAL, SMOOTH_ALPHA);
    kind("specularsmoothness specularglossiness specgloss", usual(Maps.SPECULAR), SMOOTH_ALPHA);
    kind("albedosmoothness", COLOR, SMOOTH_ALPHA);
    kind("cavity curvature fuzz id preview thumb thumbnail roughao bentnormal worldspacenormal");
  }

  private MapNames() {}

  /**
   * For each slot that gets an image, that image's index. One whose name says nothing is the
   * colour, if no other is.
   */
  public static Map<MapParam, Integer> assign(List<String> paths) {
    List<Reading> readings = paths.stream().map(MapNames::read).toList();
    List<Integer> order = new ArrayList<>();
    paths.forEach(path -> order.add(order.size()));
    order.sort(Comparator.comparingInt(i -> readings.get(i).rank));
    Map<MapParam, Integer> slots = new LinkedHashMap<>();
    for (int i : order) {
      Reading reading = readings.get(i);
      (reading.hasKind ? reading.feeds : List.of(COLOR))
          .forEach(feed -> slots.putIfAbsent(feed.slot, i));
    }
    return slots;
  }

  /** Whether the name says that it is some kind of map. */
  public static boolean isMap(String path) {
    return read(path).hasKind;
  }

  /** The slots that the name asks for. */
  public static List<Feed> feeds(String path) {
    return read(path).feeds;
  }

  /** How a slot should read this image, whether or not its name asks for that slot. */
  public static Feed feed(String path, MapParam slot) {
    boolean isGreenDown = slot == Maps.NORMAL && isGreenDown(path);
    return feeds(path).stream()
        .filter(feed -> feed.slot == slot)
        .findFirst()
        .orElse(new Feed(slot, "", isGreenDown));
  }

  /** The last words that name a kind of map count, since those before them name the thing. */
  static Reading read(String path) {
    String name = Paths.fileName(path);
    List<String> words =
        words(name.substring(0, name.contains(".") ? name.lastIndexOf('.') : name.length()));
    for (int end = words.size(); end > 0; end--) {
      for (int start = Math.max(0, end - MOST_WORDS); start < end; start++) {
        String kind = String.join("", words.subList(start, end));
        // Every tool writes "_n" and "_d"; other letters are as often a side or a variant.
        boolean mayBeLetter =
            start > 0
                && end == words.size()
                && (words.get(0).equals("t") || kind.equals("n") || kind.equals("d"));
        List<Feed> feeds = KINDS.getOrDefault(kind, mayBeLetter ? KINDS.get("t:" + kind) : null);
        boolean isLimb =
            kind.equals("arm") && (start == 0 || OF_LIMBS.contains(words.get(start - 1)));
        if (feeds != null && !isLimb) {
          return reading(path, words.subList(0, start), feeds);
        }
      }
    }
    return new Reading(words, List.of(), false, Integer.MAX_VALUE);
  }

  /** Packed maps come first, since they take one texture, and those that need inverting last. */
  private static Reading reading(String path, List<String> subject, List<Feed> usual) {
    boolean wasInverted = words(path).contains("inverted");
    List<Feed> feeds = new ArrayList<>();
    for (Feed feed : usual) {
      boolean invert = feed.slot == Maps.NORMAL ? isGreenDown(path) : feed.invert && !wasInverted;
      feeds.add(new Feed(feed.slot, feed.channel, invert));
    }
    // A kind at the very start, as in Metal032.png, may be the thing's name.
    int rank =
        (subject.isEmpty() ? 4 : 0)
            + (feeds.size() > 1 ? 0 : feeds.stream().anyMatch(Feed::invert) ? 2 : 1);
    return new Reading(subject, feeds, true, rank);
  }

  /** Whether the name says that the normals' green points down, as it does for DirectX. */
  static boolean isGreenDown(String path) {
    List<String> words = words(Paths.fileName(path));
    boolean isDirectX =
        words.contains("dx")
            || words.contains("normaldx")
            || String.join("", words).contains("directx");
    return isDirectX && !words.contains("inverted");
  }

  /** In lower case. {@code HeadAOMap_2k} gives head, ao, map, 2 and k. */
  static List<String> words(String text) {
    StringBuilder spaced = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      char before = i == 0 ? ' ' : text.charAt(i - 1);
      // After capitals it takes two small letters to start a word, so that ORDp stays whole.
      boolean startsWord =
          i + 2 < text.length()
              && Character.isLowerCase(text.charAt(i + 1))
              && Character.isLowerCase(text.charAt(i + 2));
      boolean isBreak =
          Character.isDigit(letter) != Character.isDigit(before)
              || (Character.isUpperCase(letter) && (Character.isLowerCase(before) || startsWord));
      spaced.append(isBreak ? " " : "").append(letter);
    }
    return Delimited.split(spaced.toString().toLowerCase(Locale.ROOT), " _-.,:()[]/\\");
  }

  private static Feed usual(MapParam slot) {
    return new Feed(slot, "", false);
  }

  private static void kind(String names, Feed... feeds) {
    Delimited.split(names, " ").forEach(name -> KINDS.put(name, List.of(feeds)));
  }
}
