package dev.loadstone.abap.query;

import java.util.List;

/** One version of an area's instance. It never changes, and any thread may read it. */
public interface AreaContent {

    /** It grows as readers search by further keys. */
    long bytes();

    /** Of all its tables. */
    long rows();

    /** Of its root object, in words. */
    List<String> attributes();

    /** Whether the area's builder made it by itself, and no routine. */
    boolean isBuilt();
}
