package dev.loadstone.service.rename;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.value.Name;
import org.jspecify.annotations.Nullable;

/**
 * What a user wants to rename.
 *
 * @param field of the object, or null for the object itself
 */
public record RenameRequest(ObjectId object, @Nullable Name field, Name to) {}
