using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Halflight.Look_{{lookId}}_{{hash}}
{
    // Puts the Look's materials on the selected objects, in place of those of the same names.
    static class ApplyLook
    {
        // By the name of a model's material: the GUIDs of the Look's, in the order of drawing.
        static readonly Dictionary<string, string[]> Passes = new Dictionary<string, string[]>
        {
{{#bindings}}
            [{{key}}] = new[] { {{#passes}}"{{guid}}"{{^isLast}}, {{/isLast}}{{/passes}} },
{{/bindings}}
        };

        [MenuItem("Tools/Halflight/Apply {{lookId}} to Selection")]
        static void ApplyToSelection()
        {
            int count = Selection.transforms.Sum(
                root => root.GetComponentsInChildren<Renderer>(true).Count(renderer => Apply(renderer, root)));
            Debug.Log(count > 0
                ? "Halflight: the Look is on " + count + " renderers."
                : "Halflight: nothing changed. Select a model in the scene that still has its own materials.");
        }

        static bool Apply(Renderer renderer, Transform root)
        {
            Mesh own = MeshOf(renderer);
            List<Material> materials = renderer.sharedMaterials.ToList();
            if (own == null || materials.Count != own.subMeshCount || materials.Any(IsOfTheLook))
                return false;
            // The submesh that each further pass draws again.
            var again = new List<int>();
            for (int submesh = 0; submesh < own.subMeshCount; submesh++)
            {
                string name = materials[submesh] != null ? materials[submesh].name : "";
                if (!Passes.TryGetValue(name, out string[] guids) && !Passes.TryGetValue(renderer.name, out guids))
                    continue;
                materials[submesh] = Load(guids[0], root);
                foreach (string guid in guids.Skip(1))
                {
                    materials.Add(Load(guid, root));
                    again.Add(submesh);
                }
            }
            if (materials.SequenceEqual(renderer.sharedMaterials))
                return false;
            // Unity draws a renderer's spare materials on its last submesh only.
            if (again.Any(submesh => submesh != own.subMeshCount - 1))
                SetMesh(renderer, WithSubmeshesAgain(own, again));
            Undo.RecordObject(renderer, "Apply Look");
            renderer.sharedMaterials = materials.ToArray();
            return true;
        }

        static bool IsOfTheLook(Material material)
        {
            return material != null && material.shader.name.StartsWith("Halflight/{{lookId}}/");
        }

        static Material Load(string guid, Transform root)
        {
            var material = AssetDatabase.LoadAssetAtPath<Material>(AssetDatabase.GUIDToAssetPath(guid));
            if (material.HasProperty("model_scale"))
            {
                Undo.RecordObject(material, "Apply Look");
                material.SetFloat("model_scale", Mathf.Abs(root.lossyScale.y));
            }
            return material;
        }

        static Mesh WithSubmeshesAgain(Mesh own, List<int> again)
        {
            Mesh mesh = Object.Instantiate(own);
            foreach (int submesh in again)
            {
                mesh.subMeshCount++;
                mesh.SetTriangles(own.GetTriangles(submesh), mesh.subMeshCount - 1);
            }
            AssetDatabase.CreateAsset(mesh, AssetDatabase.GenerateUniqueAssetPath("Assets/{{lookId}} mesh.asset"));
            return mesh;
        }

        static Mesh MeshOf(Renderer renderer)
        {
            if (renderer is SkinnedMeshRenderer skinned)
                return skinned.sharedMesh;
            return renderer.TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;
        }

        static void SetMesh(Renderer renderer, Mesh mesh)
        {
            if (renderer is SkinnedMeshRenderer skinned)
            {
                Undo.RecordObject(skinned, "Apply Look");
                skinned.sharedMesh = mesh;
            }
            else
            {
                MeshFilter filter = renderer.GetComponent<MeshFilter>();
                Undo.RecordObject(filter, "Apply Look");
                filter.sharedMesh = mesh;
            }
        }
    }
}
