package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.technique.Alien;
import halflight.look.technique.Planet;
import halflight.look.technique.Translucent;
import halflight.shading.reference.SphereRenderer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RelevanceTest {
  @ParameterizedTest
  @CsvSource({
    "lights.0, cone, lights.0.type, spot",
    "lights.0, range, lights.0.type, point",
    "backdrop, edgeColor, backdrop.type, gradient",
    "environment, haze, environment.type, sky",
    "environment, brightness, environment.map, sky.hdr",
    "lights.0, fromPanorama, environment.map, sky.exr",
    "maps, clouds, technique, planet",
    "maps, night, maps.night, mine.png",
    "translucent, distortion, translucent.thinness, normal",
    "translucent, fresnelPower, translucent.thinness, fresnel"
  })
  void fieldIsLeftOutUntilItHasAnEffect(String section, String key, String path, String value) {
    Group group =
        section.equals("lights.0") ? Light.PARAMS : (Group) Look.PARAMS.member(section, "");
    Address address = Address.of(section);
    Param member = group.member(key, "");
    assertFalse(Relevance.applies(Look.DEFAULT, address, group, member));
    assertTrue(Relevance.applies(Look.DEFAULT.with(path, value), address, group, member));
  }

  @Test
  void valueOfTheWholeModelCountsInAPartThatInheritsIt() {
    Look look = Look.DEFAULT.with("technique", "translucent");
    Look veined = look.with("parts.Top.translucent.veins", 1.0);
    assertFalse(hasEffect(look, Translucent.PARAMS, Translucent.VEIN_COLOR));
    assertTrue(hasEffect(veined, Translucent.PARAMS, Translucent.VEIN_COLOR));
    Look own = veined.with("parts.Top.translucent.veinColor", "#ff0000");
    assertFalse(hasEffect(own, Translucent.PARAMS, Translucent.VEIN_COLOR));

    assertFalse(hasEffect(look, Maps.PARAMS, Maps.ROUGHNESS));
    assertTrue(hasEffect(look.with("parts.Top.technique", "plain"), Maps.PARAMS, Maps.ROUGHNESS));
  }

  @Test
  void planetsCloudsAndCitiesNeedTheirMaps() {
    Look mars = Look.DEFAULT.with("technique", "planet");
    Look earth = mars.with("maps.clouds", "earth-clouds").with("maps.night", "earth-night");
    for (Param member : List.of(Planet.CLOUDS, Planet.CLOUD_DRIFT, Planet.CITIES)) {
      assertFalse(hasEffect(mars, Planet.PARAMS, member));
      assertTrue(hasEffect(earth, Planet.PARAMS, member));
    }
  }

  /** The CPU renderer has no maps, wind or shadows, so the rules about those are not held here. */
  @ParameterizedTest
  @ValueSource(strings = {"skin", "alien", "translucent", "planet"})
  void whatIsSaidToHaveNoEffectChangesNoPixel(String technique) {
    Random random = new Random(4);
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put(technique, (Group) Look.PARAMS.member(technique, ""));
    groups.put("environment", Look.ENVIRONMENT);
    groups.put("lights.0", Light.PARAMS);
    Set<Param> tried = new HashSet<>();
    for (int i = 0; i < 12; i++) {
      Look look =
          Look.DEFAULT.with("technique", technique).with("display.ambient", (double) (i % 2));
      for (Map.Entry<String, Group> group : groups.entrySet()) {
        look = scrambled(look, Address.of(group.getKey()), group.getValue(), random);
      }
      List<Integer> picture = pixels(look);
      for (Map.Entry<String, Group> group : groups.entrySet()) {
        Address address = Address.of(group.getKey());
        for (Param member : group.getValue().members()) {
          if (!Relevance.hasEffect(look, address, group.getValue(), member)) {
            tried.add(member);
            Look changed = address.child(member).set(look, another(member, random));
            assertEquals(picture, pixels(changed), member.name());
          }
        }
      }
    }
    tried.retainAll(groups.get(technique).members());
    assertTrue(tried.size() >= 8, "only " + tried.size() + " settings were ever without effect");
  }

  /** Each amount is off half the time, where off is one end of its range. */
  private static Look scrambled(Look start, Address address, Group group, Random random) {
    Look look = start;
    for (Param member : group.members()) {
      if (member instanceof NumberParam number && number.min() == 0) {
        double off =
            member == Alien.THRESHOLD || (member == Planet.SOFTNESS && random.nextBoolean())
                ? 1
                : 0;
        double on = Math.min(number.max(), 1) * random.nextDouble(0.3, 0.7);
        look =
            address
                .child(member)
                .set(look, member != Light.INTENSITY && random.nextBoolean() ? off : on);
      } else if (member instanceof ChoiceParam) {
        look = address.child(member).set(look, another(member, random));
      }
    }
    return look;
  }

  private static Object another(Param member, Random random) {
    if (member instanceof NumberParam number) {
      return random.nextDouble(number.min(), number.max());
    }
    if (member instanceof ChoiceParam choice) {
      return choice.options().get(random.nextInt(choice.options().size()));
    }
    if (member instanceof FlagParam flag) {
      return flag.fallback().equals(false);
    }
    if (member instanceof RampParam) {
      return Map.of("stops", List.of(RampParam.stop(0, "#00ff00")));
    }
    return member instanceof ColorParam ? "#ff00ff" : List.of(1.0, 1.0, 1.0);
  }

  private static List<Integer> pixels(Look look) {
    SphereRenderer renderer = new SphereRenderer(look, 1);
    int side = 7;
    return IntStream.range(0, side * side)
        .mapToObj(i -> renderer.argb(i % side, i / side, side))
        .toList();
  }

  private static boolean hasEffect(Look look, Group group, Param member) {
    return Relevance.hasEffect(look, Address.of(group.name()), group, member);
  }
}
