<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/listings">
    <file>enumeration.c</file>
    <file>enumeration.java</file>
    <file>enumeration.py</file>
    <file>memoised.c</file>
    <file>memoised.java</file>
    <file>memoised.py</file>
    <file>recursion.c</file>
    <file>recursion.java</file>
    <file>recursion.py</file>
    <file>two-row.c</file>
    <file>two-row.java</file>
    <file>two-row.py</file>
  </gresource>
</gresources>
