package dev.loadstone.testing;

/** YAML for an area of vendors' cities. {@code $} stands for a test's prefix. */
public final class AreaModel {
    public static final String VENDORS = String.join(
            "\n---\n",
            WarehouseTest.source("$VEN_IN", "VENDOR:int CITY:char(9)"),
            WarehouseTest.store("$VEN", "standard", "VENDOR", "VENDOR:int CITY:char(9)"),
            WarehouseTest.link("$VEN_IN", "$VEN"));

    public static final String ROOT = """
            kind: library
            name: $ROOT
            code: |
              CLASS zcl_$root DEFINITION PUBLIC FINAL SHARED MEMORY ENABLED.
                PUBLIC SECTION.
                  INTERFACES if_shm_build_instance.
                  TYPES: BEGIN OF place, vendor TYPE i, city TYPE c LENGTH 9, END OF place.
                  DATA places TYPE HASHED TABLE OF place WITH UNIQUE KEY vendor.
              ENDCLASS.
              CLASS zcl_$root IMPLEMENTATION.
                METHOD if_shm_build_instance~build.
                  DATA root TYPE REF TO zcl_$root.
                  DATA(handle) = zcl_$area=>attach_for_write( inst_name ).
                  CREATE OBJECT root AREA HANDLE handle.
                  SELECT vendor city FROM $ven INTO TABLE root->places WHERE vendor > 0.
                  handle->set_root( root ).
                  handle->detach_commit( ).
                ENDMETHOD.
              ENDCLASS.""";

    /** The statement of {@link #ROOT} that reads the store. */
    public static final String SELECT = "SELECT vendor city FROM $ven INTO TABLE root->places WHERE vendor > 0.";

    public static final String WITHOUT_BUILDER = "kind: area\nname: ZCL_$AREA\nroot: ZCL_$ROOT";
    public static final String BUILT = WITHOUT_BUILDER + "\nbuilder: ZCL_$ROOT";

    /** The rule of a transformation that fills CITY by VENDOR. */
    public static final String READER = """
            rules:
              CITY:
                routine: |
                  TRY.
                      DATA(handle) = zcl_$area=>attach_for_read( ).
                      RESULT = VALUE #( handle->root->places[ vendor = SOURCE_FIELDS-vendor ]-city OPTIONAL ).
                      handle->detach( ).
                    CATCH cx_shm_attach_error.
                  ENDTRY.""";

    private AreaModel() {}
}
