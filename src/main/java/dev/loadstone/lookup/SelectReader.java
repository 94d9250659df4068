package dev.loadstone.lookup;

import dev.loadstone.abap.query.StatementReader;

/** A reader that counts what it does. */
interface SelectReader extends StatementReader {
    /** Forgets what was read for the package. */
    ReadFigures endPackage();
}
