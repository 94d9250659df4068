/** Who changed the model or the data, and when. */
package dev.loadstone.platform.audit;
