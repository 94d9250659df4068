/** The kinds of object, as immutable records, and the model that holds them. */
package dev.loadstone.model.definition;
