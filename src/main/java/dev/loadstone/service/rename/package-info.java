/** Previews a rename and carries it out, in the model and in all that is stored under the old name. */
package dev.loadstone.service.rename;
