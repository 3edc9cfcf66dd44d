class FakeBus:
    """Blinka's I2C, with a simulated panel on it."""

    def __init__(self, oled, address=0x3C):
        self.oled, self.address = oled, address

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, buffer, start=0, end=None):
        if address != self.address:
            raise OSError(121, "Remote I/O error")
        self.oled.i2c(bytes(buffer[start:end]))

    def readfrom_into(self, address, buffer, start=0, end=None):
        self.writeto(address, b"")
