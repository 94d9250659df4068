/** Writes Java for a typed tree and compiles it. Names are generated and values are constants, never the user's text. */
package dev.loadstone.abap.generate;
