package dev.loadstone.model.value;

/** The order of day, month and year in a written date. */
public enum DateOrder {
    DMY,
    MDY,
    YMD
}
