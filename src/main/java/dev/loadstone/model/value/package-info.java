/** Names, field types, their values and selections. */
package dev.loadstone.model.value;
