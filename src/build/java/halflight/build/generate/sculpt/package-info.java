/** The head, the bust and the alien, and the tools that sculpt them from the head scan. */
package halflight.build.generate.sculpt;
