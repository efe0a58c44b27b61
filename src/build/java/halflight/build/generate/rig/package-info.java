/** The rigs of generated models: their skeletons, and the clips that play on them. */
package halflight.build.generate.rig;
