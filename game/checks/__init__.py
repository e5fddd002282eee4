"""What `kotoba-keep check` and `report` say about files."""
