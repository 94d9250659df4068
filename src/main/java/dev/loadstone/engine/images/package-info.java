/** Before images and deletions: how they take back what their rows put into the target. */
package dev.loadstone.engine.images;
