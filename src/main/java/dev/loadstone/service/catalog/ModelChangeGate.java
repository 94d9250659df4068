package dev.loadstone.service.catalog;

/** A listener that may refuse a change but writes nothing, so that a {@link ChangeForecast} can ask it beforehand. */
public interface ModelChangeGate extends ModelChangeListener {}
