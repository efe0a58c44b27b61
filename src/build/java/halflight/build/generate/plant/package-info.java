/** The oak and its meadow. */
package halflight.build.generate.plant;
