// Poses a vertex by its morph targets and its joints, for transform feedback. RigTables lays out the
// two tables, and RigPose.position is the twin of the position.

layout(location = 0) in vec3 aBoundPosition;
layout(location = 1) in vec3 aBoundNormal;
layout(location = 2) in vec3 aOwnNormal;  // in the file's own pose
layout(location = 3) in ivec4 aRanges;    // in uLists: its influences, then its morph offsets

uniform highp sampler2DArray uLists;
uniform highp sampler2DArray uPose;

out vec3 vPosition;
out vec4 vTurn;  // a quaternion, from the file's own pose; it takes aOwnNormal to the posed normal

vec4 entry(highp sampler2DArray table, int i) {
  return texelFetch(table, ivec3(i & 1023, (i >> 10) & 127, i >> 17), 0);
}

vec4 after(vec4 second, vec4 first) {
  return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz),
              second.w * first.w - dot(second.xyz, first.xyz));
}

// The least turn from one unit vector to another. Between opposites, it is about any axis across.
vec4 arcBetween(vec3 from, vec3 to) {
  vec4 arc = vec4(cross(from, to), 1.0 + dot(from, to));
  vec3 across = abs(from.x) < 0.7 ? vec3(0.0, -from.z, from.y) : vec3(-from.y, from.x, 0.0);
  return normalize(arc.w > 1e-5 ? arc : vec4(across, 0.0));
}

// By the cofactors, which unlike the inverse transpose exist at a scale of zero.
vec3 normalThrough(mat3 rows, vec3 normal) {
  // Rows are brought near 1 first, since a file's unit may be a millionth of the model's.
  mat3 m = rows / max(length(rows[0]) + length(rows[1]) + length(rows[2]), 1e-18);
  mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return normal * cofactors * (dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
  vec3 position = aBoundPosition;
  vec3 normal = aBoundNormal;
  for (int i = aRanges.z; i < aRanges.w; i += 2) {
    vec4 offset = entry(uLists, i);
    float weight = entry(uPose, int(offset.w)).x;
    if (weight != 0.0) {
      position += weight * offset.xyz;
      normal += weight * entry(uLists, i + 1).xyz;
    }
  }
  mat3x4 rows = mat3x4(0.0);
  vec4 turn = vec4(0.0);
  for (int i = aRanges.x; i < aRanges.y; i++) {
    vec4 influence = entry(uLists, i);
    int joint = int(influence.w);
    rows += influence.x * mat3x4(entry(uPose, joint), entry(uPose, joint + 1), entry(uPose, joint + 2));
    // q and -q are one rotation, so each is added on the side of the sum so far.
    vec4 own = entry(uPose, joint + 3);
    turn += (dot(own, turn) < 0.0 ? -influence.x : influence.x) * own;
  }
  vPosition = vec4(position, 1.0) * rows;
  turn = normalize(turn);
  vec3 turned = after(after(turn, vec4(aOwnNormal, 0.0)), vec4(-turn.xyz, turn.w)).xyz;
  normal = normalThrough(mat3(rows), normal);
  // A normal that the file left at zero, or that a scale has flattened, only turns with the joints.
  vTurn = dot(normal, normal) > 1e-20 ? after(arcBetween(turned, normalize(normal)), turn) : turn;
}
