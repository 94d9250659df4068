/** Finds every fault of a change to the model in one pass, and knows which object uses which. */
package dev.loadstone.model.check;
