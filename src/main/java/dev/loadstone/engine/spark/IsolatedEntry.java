package dev.loadstone.engine.spark;

import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/** Loads Loadstone apart from Spark, which has other versions of Janino, ANTLR and Jackson. */
public final class IsolatedEntry extends URLClassLoader {
    private static @Nullable TaskEntry entry;

    private IsolatedEntry(URL jar) {
        super(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
    }

    /** The one of this executor, from the jar that Spark has sent it. */
    static synchronized TaskEntry get(String className) throws ReflectiveOperationException {
        if (entry == null) {
            entry = load(
                    IsolatedEntry.class.getProtectionDomain().getCodeSource().getLocation(), className);
        }
        return entry;
    }

    public static TaskEntry load(URL jar, String className) throws ReflectiveOperationException {
        return new IsolatedEntry(jar)
                .loadClass(className)
                .asSubclass(TaskEntry.class)
                .getConstructor()
                .newInstance();
    }

    /** Both sides share the interface between them, and the executor's log. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.equals(TaskEntry.class.getName()) || name.startsWith("org.slf4j.")
                ? IsolatedEntry.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }
}
