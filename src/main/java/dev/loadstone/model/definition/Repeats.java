package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;

/** Where loading a row again would count it twice. */
public final class Repeats {
    private Repeats() {}

    /** Whether the target adds up or appends what the transformation gives it. */
    public static boolean addsUp(Model model, TransformationDefinition transformation) {
        return model.findStore(transformation.target())
                        .filter(target -> !target.type().overwrites())
                        .isPresent()
                || transformation.allRules().stream().anyMatch(rule -> rule.aggregation() == Aggregation.SUM);
    }

    /** Whether each load of the DTP would add what the one before it has added. */
    public static boolean everyLoad(Model model, TransformationDefinition transformation, DtpDefinition.Mode mode) {
        return addsUp(model, transformation)
                && (mode == DtpDefinition.Mode.FULL || lacksDelta(model, transformation.source()));
    }

    private static boolean lacksDelta(Model model, Name origin) {
        return model.findSource(origin)
                .map(source ->
                        source.origin() instanceof SourceDefinition.TableOrigin table && table.deltaField() == null)
                .orElseGet(
                        () -> model.storesBehind(origin).stream().anyMatch(store -> store.type() == StoreType.MASTER));
    }
}
