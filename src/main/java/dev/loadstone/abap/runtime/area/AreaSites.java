package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.StandardExceptions;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a program knows of the classes that areas hold and raise. The compiler adds them; workers only read. */
public final class AreaSites {
    private final Map<String, ObjectLayout> classes = new HashMap<>();
    private final Map<String, ClassType> exceptions = new HashMap<>();
    private boolean dependsOnOrder;

    /** The areas among a tree's constants, each once. */
    public static List<AreaSite> among(List<Object> constants) {
        return constants.stream()
                .filter(AreaSite.class::isInstance)
                .map(AreaSite.class::cast)
                .distinct()
                .toList();
    }

    public void addClass(ObjectLayout layout) {
        classes.put(layout.type().name(), layout);
    }

    public void addException(ClassType type) {
        exceptions.put(type.name(), type);
    }

    public void noteOrderDependence() {
        dependsOnOrder = true;
    }

    /** Whether a routine may write an instance, or read one that no builder can give to every worker alike. */
    public boolean dependsOnOrder() {
        return dependsOnOrder;
    }

    /** Those that are SHARED MEMORY ENABLED. */
    public Collection<ObjectLayout> classes() {
        return Collections.unmodifiableCollection(classes.values());
    }

    public ClassType exception(String name) {
        return exceptions.getOrDefault(name, StandardExceptions.FATAL);
    }

    public AreaSession open(Run run) {
        return new AreaSession(run, this);
    }

    /** The first of the classes that this program does not have, or has with other attributes. */
    Optional<ClassType> firstUnlike(List<ObjectLayout> given) {
        return given.stream()
                .filter(layout -> {
                    ObjectLayout own = classes.get(layout.type().name());
                    return own == null || !own.isLike(layout);
                })
                .map(ObjectLayout::type)
                .findFirst();
    }
}
