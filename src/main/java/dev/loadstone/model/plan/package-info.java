/** A transformation with its names resolved against a model: what the compiler, the lookups and the store work from. */
package dev.loadstone.model.plan;
