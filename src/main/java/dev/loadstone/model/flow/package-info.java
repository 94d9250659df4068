/** Questions about a model as a whole: where a text occurs, where a field's values come from, and where they go. */
package dev.loadstone.model.flow;
