kind: chain
name: DEMO_NIGHTLY
description: Nightly retail load
loads:
  - DEMO_MATERIAL
  - DEMO_VENDOR
  - DEMO_CONDITION
  - DEMO_SALES
  - DEMO_REVENUE
  - DEMO_RETURNS
  - DEMO_ORDER_CITY
  - DEMO_ORDER_DISCOUNT
  - DEMO_LAST_ORDER
schedule: "0 2 * * *"
deadline: "06:00"
