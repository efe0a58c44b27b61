package halflight.mesh.guess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PartNamesTest {
  @ParameterizedTest
  @CsvSource({
    "SKIN, N00_000_00_Face_00_SKIN Std_Skin_Head Wolf3D_Body Bodymat Eyelids EyeSocket Lips Arms"
        + " MI_HeadSynthesized_Baked Std_Nails Haut 顔 Лицо",
    "HAIR, N00_000_00_HairBack_00_HAIR Head_Hair Ch03_hair Hairmat femalehair01 FBXHair Beard"
        + " Haare cheveux 前髪 头发 Волосы",
    "BROW, N00_000_00_FaceBrow_00_FACE N00_000_00_FaceEyeline_00_FACE Std_Eyelash EyeBrows"
        + " Eyelashmat M_EyelashLowerLODs Wimpern Cejas まつげ Брови",
    "EYE, Std_Eye_L LeftEyeball Wolf3D_Eye N00_000_00_EyeWhite_00_EYE MI_EyeRefractive_Inst_L"
        + " Sclera Pupils lefteye Augen ojos 白目 Глаза",
    "MOUTH, Std_Tongue N00_000_00_FaceMouth_00_FACE",
    "IRIS, N00_000_00_EyeIris_00_EYE Irises 瞳",
    "EYE_SHELL, Std_Cornea_R Std_Tearline_L Std_Eye_Occlusion_R EyeMoisture MI_lacrimal_fluid",
    "LEAF, Leav_material branch_leaves Oak_Leaf Blätter",
    "BARK, Trunk oakBark Branches",
    "PLAIN, M_TEETH.001 Std_Upper_Teeth Wolf3D_Outfit_Top Wolf3D_Glasses Wolf3D_Facewear Suit"
        + " Bodysuit Eyeglasses Hair_Ribbon HairBand N00_007_01_Tops_01_CLOTH Topmat Chair Armor",
    "UNKNOWN, Brown Flash lambert3 Material.002 Topology Hatch Surface Earth Capital Furniture"
  })
  void aNameTellsItsKind(PartKind kind, String names) {
    for (String name : names.split(" ", -1)) {
      assertEquals(kind, PartNames.kindOf(name), name);
    }
  }
}
