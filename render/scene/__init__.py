"""What a picture is made of: shapes, lettering, symbols and colours."""
