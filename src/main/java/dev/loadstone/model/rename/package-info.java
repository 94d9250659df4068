/** Gives an object or field another name in all definitions, apart from their code. */
package dev.loadstone.model.rename;
