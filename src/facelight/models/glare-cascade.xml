<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-0.98866</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 34 7.109954e-01</internalNodes><leafValues>-0.83884 0.83891</leafValues></_>
<_><internalNodes>0 -1 15 1.138181e+00</internalNodes><leafValues>-0.37832 0.72252</leafValues></_>
<_><internalNodes>0 -1 174 7.947628e-02</internalNodes><leafValues>-0.75933 0.22861</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.40368</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 9.749680e-01</internalNodes><leafValues>-0.76871 0.74167</leafValues></_>
<_><internalNodes>0 -1 93 8.739256e-01</internalNodes><leafValues>-0.26778 0.55847</leafValues></_>
<_><internalNodes>0 -1 141 9.480420e-02</internalNodes><leafValues>-0.42910 0.18027</leafValues></_>
<_><internalNodes>0 -1 221 2.798178e-02</internalNodes><leafValues>-0.17841 0.26887</leafValues></_>
<_><internalNodes>0 -1 237 1.287476e-02</internalNodes><leafValues>-0.22481 0.15599</leafValues></_>
<_><internalNodes>0 -1 236 -4.331246e-02</internalNodes><leafValues>0.59936 -0.06395</leafValues></_>
<_><internalNodes>0 -1 47 9.520047e-03</internalNodes><leafValues>-0.19995 0.14713</leafValues></_>
<_><internalNodes>0 -1 190 -6.019135e-03</internalNodes><leafValues>0.11977 -0.25135</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.24884</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 83 1.133028e+00</internalNodes><leafValues>-0.65227 0.72932</leafValues></_>
<_><internalNodes>0 -1 184 2.808812e-01</internalNodes><leafValues>-0.37980 0.28930</leafValues></_>
<_><internalNodes>0 -1 266 1.508519e+00</internalNodes><leafValues>-0.09848 0.47606</leafValues></_>
<_><internalNodes>0 -1 226 4.208303e-02</internalNodes><leafValues>-0.35963 0.10600</leafValues></_>
<_><internalNodes>0 -1 58 -1.916160e-02</internalNodes><leafValues>0.52824 -0.05934</leafValues></_>
<_><internalNodes>0 -1 237 2.109298e-02</internalNodes><leafValues>-0.16585 0.16051</leafValues></_>
<_><internalNodes>0 -1 189 5.710098e-02</internalNodes><leafValues>-0.08004 0.32518</leafValues></_>
<_><internalNodes>0 -1 126 6.373205e-02</internalNodes><leafValues>-0.06358 0.31773</leafValues></_>
<_><internalNodes>0 -1 201 7.874013e-02</internalNodes><leafValues>-0.42818 0.05245</leafValues></_>
<_><internalNodes>0 -1 15 1.133028e+00</internalNodes><leafValues>0.14555 -0.18012</leafValues></_>
<_><internalNodes>0 -1 53 5.531907e-01</internalNodes><leafValues>-0.26057 0.09092</leafValues></_>
<_><internalNodes>0 -1 196 1.644164e-02</internalNodes><leafValues>-0.05084 0.37949</leafValues></_>
<_><internalNodes>0 -1 292 -9.331368e-04</internalNodes><leafValues>-0.24773 0.07209</leafValues></_>
<_><internalNodes>0 -1 316 2.564790e-01</internalNodes><leafValues>-0.09829 0.24348</leafValues></_>
<_><internalNodes>0 -1 232 3.081209e-03</internalNodes><leafValues>-0.12053 0.14606</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.18076</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 1.266918e+00</internalNodes><leafValues>-0.52551 0.70166</leafValues></_>
<_><internalNodes>0 -1 276 9.914204e-01</internalNodes><leafValues>-0.36472 0.20365</leafValues></_>
<_><internalNodes>0 -1 35 1.621129e+00</internalNodes><leafValues>-0.06801 0.49937</leafValues></_>
<_><internalNodes>0 -1 340 -9.049616e-03</internalNodes><leafValues>0.34504 -0.05509</leafValues></_>
<_><internalNodes>0 -1 100 -7.875882e-03</internalNodes><leafValues>0.30404 -0.06541</leafValues></_>
<_><internalNodes>0 -1 107 1.209079e-01</internalNodes><leafValues>-0.28452 0.08062</leafValues></_>
<_><internalNodes>0 -1 16 -5.527737e-02</internalNodes><leafValues>0.35460 -0.04960</leafValues></_>
<_><internalNodes>0 -1 172 -3.056951e-03</internalNodes><leafValues>0.12837 -0.16705</leafValues></_>
<_><internalNodes>0 -1 161 1.846122e-01</internalNodes><leafValues>0.04909 -0.35800</leafValues></_>
<_><internalNodes>0 -1 309 2.203086e-01</internalNodes><leafValues>-0.23605 0.10023</leafValues></_>
<_><internalNodes>0 -1 212 5.018993e-03</internalNodes><leafValues>-0.23177 0.07736</leafValues></_>
<_><internalNodes>0 -1 369 1.266918e+00</internalNodes><leafValues>0.10238 -0.16036</leafValues></_>
<_><internalNodes>0 -1 281 7.529375e-02</internalNodes><leafValues>-0.03144 0.60599</leafValues></_>
<_><internalNodes>0 -1 330 1.138947e-02</internalNodes><leafValues>-0.21406 0.09720</leafValues></_>
<_><internalNodes>0 -1 260 -1.983474e-03</internalNodes><leafValues>0.08297 -0.22526</leafValues></_>
<_><internalNodes>0 -1 384 3.407115e-01</internalNodes><leafValues>-0.04776 0.28605</leafValues></_>
<_><internalNodes>0 -1 8 -3.037844e-01</internalNodes><leafValues>0.57235 -0.02390</leafValues></_>
<_><internalNodes>0 -1 299 8.818569e-02</internalNodes><leafValues>-0.04386 0.41464</leafValues></_>
<_><internalNodes>0 -1 89 -9.391794e-02</internalNodes><leafValues>0.26446 -0.04776</leafValues></_>
<_><internalNodes>0 -1 277 2.506938e-01</internalNodes><leafValues>-0.07820 0.18927</leafValues></_>
<_><internalNodes>0 -1 280 4.261045e-01</internalNodes><leafValues>-0.10278 0.11893</leafValues></_>
<_><internalNodes>0 -1 91 -1.053268e-02</internalNodes><leafValues>0.29135 -0.05154</leafValues></_>
<_><internalNodes>0 -1 22 -8.530440e-03</internalNodes><leafValues>-0.30496 0.04020</leafValues></_>
<_><internalNodes>0 -1 379 2.214675e-01</internalNodes><leafValues>-0.06915 0.16592</leafValues></_>
<_><internalNodes>0 -1 215 1.081690e-02</internalNodes><leafValues>-0.12324 0.08919</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.11787</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 129 1.350168e+00</internalNodes><leafValues>-0.43305 0.65131</leafValues></_>
<_><internalNodes>0 -1 83 1.594178e+00</internalNodes><leafValues>-0.06810 0.58804</leafValues></_>
<_><internalNodes>0 -1 226 5.016243e-02</internalNodes><leafValues>-0.40034 0.08633</leafValues></_>
<_><internalNodes>0 -1 329 4.975585e-02</internalNodes><leafValues>-0.25969 0.08877</leafValues></_>
<_><internalNodes>0 -1 268 -5.030148e-03</internalNodes><leafValues>0.09896 -0.18069</leafValues></_>
<_><internalNodes>0 -1 299 1.160151e-01</internalNodes><leafValues>-0.03310 0.53760</leafValues></_>
<_><internalNodes>0 -1 363 -1.586693e-01</internalNodes><leafValues>0.42554 -0.04350</leafValues></_>
<_><internalNodes>0 -1 304 7.281120e-02</internalNodes><leafValues>0.03529 -0.54876</leafValues></_>
<_><internalNodes>0 -1 95 8.403027e-02</internalNodes><leafValues>-0.06318 0.19448</leafValues></_>
<_><internalNodes>0 -1 190 -1.255971e-02</internalNodes><leafValues>0.08358 -0.18900</leafValues></_>
<_><internalNodes>0 -1 273 9.962524e-02</internalNodes><leafValues>-0.10543 0.12770</leafValues></_>
<_><internalNodes>0 -1 303 -4.812341e-02</internalNodes><leafValues>-0.40428 0.03307</leafValues></_>
<_><internalNodes>0 -1 239 1.350168e+00</internalNodes><leafValues>0.08251 -0.16227</leafValues></_>
<_><internalNodes>0 -1 158 1.065491e+00</internalNodes><leafValues>-0.21626 0.09392</leafValues></_>
<_><internalNodes>0 -1 297 3.150698e-01</internalNodes><leafValues>0.02749 -0.43420</leafValues></_>
<_><internalNodes>0 -1 327 -4.736176e-02</internalNodes><leafValues>0.25050 -0.05061</leafValues></_>
<_><internalNodes>0 -1 181 4.605974e-01</internalNodes><leafValues>-0.08738 0.13473</leafValues></_>
<_><internalNodes>0 -1 372 7.847647e-02</internalNodes><leafValues>-0.04821 0.29318</leafValues></_>
<_><internalNodes>0 -1 17 -1.305240e-02</internalNodes><leafValues>0.31804 -0.04001</leafValues></_>
<_><internalNodes>0 -1 362 5.589924e-04</internalNodes><leafValues>-0.16124 0.08086</leafValues></_>
<_><internalNodes>0 -1 194 2.272538e-01</internalNodes><leafValues>-0.04285 0.24193</leafValues></_>
<_><internalNodes>0 -1 172 -4.654996e-03</internalNodes><leafValues>0.10532 -0.12277</leafValues></_>
<_><internalNodes>0 -1 92 1.492759e-01</internalNodes><leafValues>-0.03363 0.39110</leafValues></_>
<_><internalNodes>0 -1 152 1.349638e-01</internalNodes><leafValues>0.03070 -0.44056</leafValues></_>
<_><internalNodes>0 -1 44 1.056115e-04</internalNodes><leafValues>0.06328 -0.17501</leafValues></_>
<_><internalNodes>0 -1 275 6.897671e-02</internalNodes><leafValues>-0.04879 0.18295</leafValues></_>
<_><internalNodes>0 -1 340 8.147487e-03</internalNodes><leafValues>-0.04345 0.21772</leafValues></_>
<_><internalNodes>0 -1 112 1.862272e-01</internalNodes><leafValues>-0.04397 0.23160</leafValues></_>
<_><internalNodes>0 -1 247 7.525893e-04</internalNodes><leafValues>0.04737 -0.22852</leafValues></_>
<_><internalNodes>0 -1 96 -2.846897e-05</internalNodes><leafValues>0.08104 -0.10903</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.12278</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 266 1.344702e+00</internalNodes><leafValues>-0.42772 0.55932</leafValues></_>
<_><internalNodes>0 -1 208 1.632937e+00</internalNodes><leafValues>-0.07294 0.54837</leafValues></_>
<_><internalNodes>0 -1 184 2.726547e-01</internalNodes><leafValues>-0.29324 0.09722</leafValues></_>
<_><internalNodes>0 -1 60 1.563903e-01</internalNodes><leafValues>-0.03705 0.41011</leafValues></_>
<_><internalNodes>0 -1 365 8.171485e-04</internalNodes><leafValues>-0.18387 0.07681</leafValues></_>
<_><internalNodes>0 -1 361 1.965183e-01</internalNodes><leafValues>0.04187 -0.29976</leafValues></_>
<_><internalNodes>0 -1 341 7.497663e-01</internalNodes><leafValues>0.01648 -0.68373</leafValues></_>
<_><internalNodes>0 -1 208 1.092497e+00</internalNodes><leafValues>-0.17651 0.06520</leafValues></_>
<_><internalNodes>0 -1 239 1.344702e+00</internalNodes><leafValues>0.10201 -0.15198</leafValues></_>
<_><internalNodes>0 -1 387 -1.290663e-05</internalNodes><leafValues>0.10314 -0.14981</leafValues></_>
<_><internalNodes>0 -1 246 3.502904e-01</internalNodes><leafValues>-0.05886 0.21674</leafValues></_>
<_><internalNodes>0 -1 332 -3.859647e-03</internalNodes><leafValues>0.28434 -0.05232</leafValues></_>
<_><internalNodes>0 -1 295 2.633401e-01</internalNodes><leafValues>-0.18300 0.07445</leafValues></_>
<_><internalNodes>0 -1 210 3.964557e-02</internalNodes><leafValues>-0.18789 0.09928</leafValues></_>
<_><internalNodes>0 -1 204 4.104022e-02</internalNodes><leafValues>0.02862 -0.37144</leafValues></_>
<_><internalNodes>0 -1 0 4.205540e-01</internalNodes><leafValues>-0.08393 0.14487</leafValues></_>
<_><internalNodes>0 -1 49 3.271709e-01</internalNodes><leafValues>-0.05091 0.19906</leafValues></_>
<_><internalNodes>0 -1 386 -1.704943e-05</internalNodes><leafValues>0.10284 -0.09609</leafValues></_>
<_><internalNodes>0 -1 364 -2.869442e-01</internalNodes><leafValues>0.39713 -0.01965</leafValues></_>
<_><internalNodes>0 -1 54 -1.237714e-04</internalNodes><leafValues>-0.17992 0.05410</leafValues></_>
<_><internalNodes>0 -1 75 3.582093e-02</internalNodes><leafValues>-0.02638 0.46461</leafValues></_>
<_><internalNodes>0 -1 192 -4.249203e-03</internalNodes><leafValues>0.34885 -0.04347</leafValues></_>
<_><internalNodes>0 -1 334 -1.111344e-03</internalNodes><leafValues>0.07383 -0.14519</leafValues></_>
<_><internalNodes>0 -1 352 -1.880400e-02</internalNodes><leafValues>0.27963 -0.03749</leafValues></_>
<_><internalNodes>0 -1 229 6.015180e-01</internalNodes><leafValues>-0.09943 0.10802</leafValues></_>
<_><internalNodes>0 -1 23 3.328370e-01</internalNodes><leafValues>-0.06578 0.14838</leafValues></_>
<_><internalNodes>0 -1 85 9.803605e-01</internalNodes><leafValues>0.01380 -0.58479</leafValues></_>
<_><internalNodes>0 -1 22 2.119690e-02</internalNodes><leafValues>0.02363 -0.49383</leafValues></_>
<_><internalNodes>0 -1 33 8.645725e-03</internalNodes><leafValues>-0.04102 0.17821</leafValues></_>
<_><internalNodes>0 -1 349 -1.691423e-03</internalNodes><leafValues>-0.31100 0.03125</leafValues></_>
<_><internalNodes>0 -1 270 -3.027102e-03</internalNodes><leafValues>-0.14798 0.05134</leafValues></_>
<_><internalNodes>0 -1 171 1.356645e-01</internalNodes><leafValues>-0.04453 0.17095</leafValues></_>
<_><internalNodes>0 -1 169 1.633773e-03</internalNodes><leafValues>0.05823 -0.18311</leafValues></_>
<_><internalNodes>0 -1 137 -3.318492e-03</internalNodes><leafValues>0.02781 -0.26576</leafValues></_>
<_><internalNodes>0 -1 247 -2.891340e-05</internalNodes><leafValues>0.06085 -0.13341</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.13611</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 378 1.158594e+00</internalNodes><leafValues>-0.40867 0.52692</leafValues></_>
<_><internalNodes>0 -1 4 1.583812e+00</internalNodes><leafValues>-0.09166 0.47413</leafValues></_>
<_><internalNodes>0 -1 203 -1.857975e-02</internalNodes><leafValues>0.10429 -0.24055</leafValues></_>
<_><internalNodes>0 -1 14 1.024009e-03</internalNodes><leafValues>-0.19481 0.08659</leafValues></_>
<_><internalNodes>0 -1 135 1.700126e-02</internalNodes><leafValues>-0.17579 0.09057</leafValues></_>
<_><internalNodes>0 -1 367 -1.186953e-01</internalNodes><leafValues>0.37270 -0.04184</leafValues></_>
<_><internalNodes>0 -1 174 7.106681e-01</internalNodes><leafValues>-0.22356 0.06747</leafValues></_>
<_><internalNodes>0 -1 258 -4.341747e-02</internalNodes><leafValues>0.41243 -0.04380</leafValues></_>
<_><internalNodes>0 -1 278 1.158594e+00</internalNodes><leafValues>0.10397 -0.14814</leafValues></_>
<_><internalNodes>0 -1 298 9.012037e-01</internalNodes><leafValues>-0.22321 0.06649</leafValues></_>
<_><internalNodes>0 -1 147 6.559273e-03</internalNodes><leafValues>-0.13432 0.08961</leafValues></_>
<_><internalNodes>0 -1 55 -1.699667e-02</internalNodes><leafValues>0.06717 -0.17158</leafValues></_>
<_><internalNodes>0 -1 80 9.185759e-02</internalNodes><leafValues>-0.03915 0.33167</leafValues></_>
<_><internalNodes>0 -1 212 4.292533e-03</internalNodes><leafValues>-0.21808 0.06311</leafValues></_>
<_><internalNodes>0 -1 170 3.638437e-03</internalNodes><leafValues>-0.13711 0.07990</leafValues></_>
<_><internalNodes>0 -1 112 2.082335e-01</internalNodes><leafValues>-0.04219 0.27343</leafValues></_>
<_><internalNodes>0 -1 219 1.365284e-02</internalNodes><leafValues>-0.06266 0.24241</leafValues></_>
<_><internalNodes>0 -1 172 -1.515393e-03</internalNodes><leafValues>0.07742 -0.15317</leafValues></_>
<_><internalNodes>0 -1 303 8.280498e-02</internalNodes><leafValues>0.02669 -0.41075</leafValues></_>
<_><internalNodes>0 -1 350 8.879361e-02</internalNodes><leafValues>0.02195 -0.48482</leafValues></_>
<_><internalNodes>0 -1 382 -1.468434e-06</internalNodes><leafValues>0.08215 -0.11820</leafValues></_>
<_><internalNodes>0 -1 130 1.943193e-01</internalNodes><leafValues>-0.03603 0.28199</leafValues></_>
<_><internalNodes>0 -1 360 -1.705839e-02</internalNodes><leafValues>0.45456 -0.02099</leafValues></_>
<_><internalNodes>0 -1 288 -1.877424e-01</internalNodes><leafValues>0.46531 -0.02157</leafValues></_>
<_><internalNodes>0 -1 72 -9.226875e-03</internalNodes><leafValues>-0.32092 0.03342</leafValues></_>
<_><internalNodes>0 -1 76 -5.742162e-03</internalNodes><leafValues>-0.37293 0.02617</leafValues></_>
<_><internalNodes>0 -1 379 2.393794e-01</internalNodes><leafValues>-0.05587 0.14878</leafValues></_>
<_><internalNodes>0 -1 76 1.988520e-03</internalNodes><leafValues>0.04786 -0.25258</leafValues></_>
<_><internalNodes>0 -1 272 1.064845e-01</internalNodes><leafValues>-0.04846 0.20756</leafValues></_>
<_><internalNodes>0 -1 102 1.382913e-02</internalNodes><leafValues>0.02501 -0.35279</leafValues></_>
<_><internalNodes>0 -1 70 -2.662093e-02</internalNodes><leafValues>0.12933 -0.06522</leafValues></_>
<_><internalNodes>0 -1 299 1.079485e-01</internalNodes><leafValues>-0.02816 0.33015</leafValues></_>
<_><internalNodes>0 -1 285 -5.561110e-02</internalNodes><leafValues>-0.41170 0.02506</leafValues></_>
<_><internalNodes>0 -1 138 1.054839e-03</internalNodes><leafValues>0.02437 -0.30206</leafValues></_>
<_><internalNodes>0 -1 322 3.486492e-02</internalNodes><leafValues>0.02397 -0.40691</leafValues></_>
<_><internalNodes>0 -1 22 2.685759e-02</internalNodes><leafValues>0.01382 -0.61383</leafValues></_>
<_><internalNodes>0 -1 390 -7.140164e-02</internalNodes><leafValues>0.09149 -0.08872</leafValues></_>
<_><internalNodes>0 -1 78 3.074227e-01</internalNodes><leafValues>-0.15699 0.05536</leafValues></_>
<_><internalNodes>0 -1 231 4.565055e-04</internalNodes><leafValues>0.05410 -0.14696</leafValues></_>
<_><internalNodes>0 -1 352 3.023731e-02</internalNodes><leafValues>-0.02432 0.38203</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.01931</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 15 1.452879e+00</internalNodes><leafValues>-0.34947 0.59578</leafValues></_>
<_><internalNodes>0 -1 266 1.217687e+00</internalNodes><leafValues>-0.23233 0.15607</leafValues></_>
<_><internalNodes>0 -1 15 1.788867e+00</internalNodes><leafValues>-0.03749 0.53097</leafValues></_>
<_><internalNodes>0 -1 50 2.650239e-02</internalNodes><leafValues>-0.17848 0.10022</leafValues></_>
<_><internalNodes>0 -1 217 5.769499e-02</internalNodes><leafValues>-0.26263 0.05376</leafValues></_>
<_><internalNodes>0 -1 375 1.825869e-02</internalNodes><leafValues>0.21661 -0.07259</leafValues></_>
<_><internalNodes>0 -1 311 2.347295e-01</internalNodes><leafValues>0.02555 -0.55547</leafValues></_>
<_><internalNodes>0 -1 308 1.239710e-02</internalNodes><leafValues>-0.23177 0.05136</leafValues></_>
<_><internalNodes>0 -1 327 7.712762e-02</internalNodes><leafValues>-0.03073 0.40153</leafValues></_>
<_><internalNodes>0 -1 358 1.479023e-01</internalNodes><leafValues>-0.02920 0.33895</leafValues></_>
<_><internalNodes>0 -1 72 -3.930368e-05</internalNodes><leafValues>0.07902 -0.12946</leafValues></_>
<_><internalNodes>0 -1 373 6.508386e-01</internalNodes><leafValues>0.01753 -0.74388</leafValues></_>
<_><internalNodes>0 -1 273 1.270235e-01</internalNodes><leafValues>-0.07660 0.13960</leafValues></_>
<_><internalNodes>0 -1 183 2.182977e-01</internalNodes><leafValues>0.01771 -0.63488</leafValues></_>
<_><internalNodes>0 -1 40 6.067734e-04</internalNodes><leafValues>-0.13587 0.06645</leafValues></_>
<_><internalNodes>0 -1 346 4.852269e-01</internalNodes><leafValues>-0.04561 0.22297</leafValues></_>
<_><internalNodes>0 -1 374 -2.903234e-03</internalNodes><leafValues>0.05906 -0.14421</leafValues></_>
<_><internalNodes>0 -1 159 -3.988592e-01</internalNodes><leafValues>0.36291 -0.02586</leafValues></_>
<_><internalNodes>0 -1 279 7.782439e-04</internalNodes><leafValues>0.05295 -0.15192</leafValues></_>
<_><internalNodes>0 -1 22 2.725097e-02</internalNodes><leafValues>0.01574 -0.67211</leafValues></_>
<_><internalNodes>0 -1 230 1.329725e-01</internalNodes><leafValues>-0.05489 0.17577</leafValues></_>
<_><internalNodes>0 -1 211 3.092048e-01</internalNodes><leafValues>-0.17758 0.05288</leafValues></_>
<_><internalNodes>0 -1 276 1.452879e+00</internalNodes><leafValues>0.06565 -0.14228</leafValues></_>
<_><internalNodes>0 -1 264 6.972919e-01</internalNodes><leafValues>-0.11687 0.09841</leafValues></_>
<_><internalNodes>0 -1 326 9.232245e-02</internalNodes><leafValues>-0.06253 0.14028</leafValues></_>
<_><internalNodes>0 -1 205 -3.382903e-03</internalNodes><leafValues>-0.24967 0.03402</leafValues></_>
<_><internalNodes>0 -1 132 -1.949837e-03</internalNodes><leafValues>0.19762 -0.03624</leafValues></_>
<_><internalNodes>0 -1 39 7.898198e-01</internalNodes><leafValues>0.01420 -0.48750</leafValues></_>
<_><internalNodes>0 -1 336 1.555631e-03</internalNodes><leafValues>0.05699 -0.15063</leafValues></_>
<_><internalNodes>0 -1 214 -5.376879e-02</internalNodes><leafValues>0.36149 -0.02231</leafValues></_>
<_><internalNodes>0 -1 179 3.428611e-01</internalNodes><leafValues>-0.10237 0.06898</leafValues></_>
<_><internalNodes>0 -1 328 -9.453668e-03</internalNodes><leafValues>0.24013 -0.03348</leafValues></_>
<_><internalNodes>0 -1 41 8.447934e-02</internalNodes><leafValues>-0.05000 0.14893</leafValues></_>
<_><internalNodes>0 -1 227 -3.704760e-04</internalNodes><leafValues>0.05058 -0.13978</leafValues></_>
<_><internalNodes>0 -1 383 7.181392e-02</internalNodes><leafValues>-0.20561 0.03619</leafValues></_>
<_><internalNodes>0 -1 325 2.981247e-01</internalNodes><leafValues>-0.01480 0.46859</leafValues></_>
<_><internalNodes>0 -1 76 1.135155e-03</internalNodes><leafValues>0.04790 -0.17100</leafValues></_>
<_><internalNodes>0 -1 9 4.857098e-01</internalNodes><leafValues>0.01113 -0.61039</leafValues></_>
<_><internalNodes>0 -1 22 -9.261640e-03</internalNodes><leafValues>-0.28154 0.03192</leafValues></_>
<_><internalNodes>0 -1 275 8.223038e-02</internalNodes><leafValues>-0.03729 0.18458</leafValues></_>
<_><internalNodes>0 -1 7 -4.793831e-02</internalNodes><leafValues>-0.11247 0.07373</leafValues></_>
<_><internalNodes>0 -1 122 8.369402e-02</internalNodes><leafValues>-0.17132 0.04443</leafValues></_>
<_><internalNodes>0 -1 202 8.057658e-02</internalNodes><leafValues>-0.02859 0.23619</leafValues></_>
<_><internalNodes>0 -1 172 -2.891079e-02</internalNodes><leafValues>-0.33781 0.02700</leafValues></_>
<_><internalNodes>0 -1 271 -3.094237e-01</internalNodes><leafValues>0.32873 -0.02225</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.96808</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 83 1.481807e+00</internalNodes><leafValues>-0.29352 0.52218</leafValues></_>
<_><internalNodes>0 -1 4 1.723600e+00</internalNodes><leafValues>-0.04380 0.48070</leafValues></_>
<_><internalNodes>0 -1 208 1.205472e+00</internalNodes><leafValues>-0.19008 0.08455</leafValues></_>
<_><internalNodes>0 -1 347 8.454088e-02</internalNodes><leafValues>-0.05058 0.28778</leafValues></_>
<_><internalNodes>0 -1 182 -2.088942e-02</internalNodes><leafValues>0.07621 -0.16814</leafValues></_>
<_><internalNodes>0 -1 108 1.720715e-01</internalNodes><leafValues>-0.04221 0.27031</leafValues></_>
<_><internalNodes>0 -1 306 2.085392e-02</internalNodes><leafValues>0.01767 -0.63741</leafValues></_>
<_><internalNodes>0 -1 42 2.458258e-03</internalNodes><leafValues>-0.15806 0.06324</leafValues></_>
<_><internalNodes>0 -1 112 2.046239e-01</internalNodes><leafValues>-0.04097 0.26726</leafValues></_>
<_><internalNodes>0 -1 115 -4.925325e-01</internalNodes><leafValues>0.60751 -0.01748</leafValues></_>
<_><internalNodes>0 -1 340 -1.177837e-02</internalNodes><leafValues>0.31557 -0.03208</leafValues></_>
<_><internalNodes>0 -1 324 -5.306904e-03</internalNodes><leafValues>0.05710 -0.17811</leafValues></_>
<_><internalNodes>0 -1 12 8.975407e-04</internalNodes><leafValues>-0.20045 0.05813</leafValues></_>
<_><internalNodes>0 -1 300 -7.694508e-03</internalNodes><leafValues>-0.34579 0.02743</leafValues></_>
<_><internalNodes>0 -1 160 1.133612e-01</internalNodes><leafValues>-0.04887 0.21309</leafValues></_>
<_><internalNodes>0 -1 299 1.357570e-01</internalNodes><leafValues>-0.01881 0.45643</leafValues></_>
<_><internalNodes>0 -1 22 -8.892243e-03</internalNodes><leafValues>-0.28973 0.03471</leafValues></_>
<_><internalNodes>0 -1 263 -7.770669e-03</internalNodes><leafValues>0.06686 -0.12688</leafValues></_>
<_><internalNodes>0 -1 192 5.044224e-03</internalNodes><leafValues>0.22705 -0.03634</leafValues></_>
<_><internalNodes>0 -1 250 4.390943e-02</internalNodes><leafValues>-0.40736 0.03113</leafValues></_>
<_><internalNodes>0 -1 388 -4.533890e-04</internalNodes><leafValues>0.01743 -0.39227</leafValues></_>
<_><internalNodes>0 -1 165 2.727509e-01</internalNodes><leafValues>-0.05201 0.16038</leafValues></_>
<_><internalNodes>0 -1 51 -7.292768e-03</internalNodes><leafValues>-0.31344 0.02368</leafValues></_>
<_><internalNodes>0 -1 172 -2.531691e-03</internalNodes><leafValues>0.07782 -0.15033</leafValues></_>
<_><internalNodes>0 -1 241 7.147096e-02</internalNodes><leafValues>-0.05258 0.17205</leafValues></_>
<_><internalNodes>0 -1 303 6.806797e-02</internalNodes><leafValues>0.03278 -0.25254</leafValues></_>
<_><internalNodes>0 -1 386 -1.101331e-05</internalNodes><leafValues>0.08462 -0.08513</leafValues></_>
<_><internalNodes>0 -1 216 -1.500565e-04</internalNodes><leafValues>-0.15568 0.04459</leafValues></_>
<_><internalNodes>0 -1 84 -6.606086e-02</internalNodes><leafValues>0.35204 -0.02159</leafValues></_>
<_><internalNodes>0 -1 96 -3.202482e-05</internalNodes><leafValues>0.06492 -0.09936</leafValues></_>
<_><internalNodes>0 -1 267 4.716305e-01</internalNodes><leafValues>-0.14561 0.05402</leafValues></_>
<_><internalNodes>0 -1 15 1.481807e+00</internalNodes><leafValues>0.07143 -0.15396</leafValues></_>
<_><internalNodes>0 -1 86 7.783960e-01</internalNodes><leafValues>-0.14772 0.06180</leafValues></_>
<_><internalNodes>0 -1 198 5.761665e-01</internalNodes><leafValues>-0.04368 0.17068</leafValues></_>
<_><internalNodes>0 -1 195 5.339404e-04</internalNodes><leafValues>0.03531 -0.18694</leafValues></_>
<_><internalNodes>0 -1 381 3.620717e-01</internalNodes><leafValues>0.01509 -0.41334</leafValues></_>
<_><internalNodes>0 -1 10 5.597953e-02</internalNodes><leafValues>0.01754 -0.40465</leafValues></_>
<_><internalNodes>0 -1 380 1.901891e-02</internalNodes><leafValues>-0.10285 0.06511</leafValues></_>
<_><internalNodes>0 -1 253 -6.927839e-03</internalNodes><leafValues>0.31850 -0.01950</leafValues></_>
<_><internalNodes>0 -1 97 -9.653037e-02</internalNodes><leafValues>-0.27969 0.02301</leafValues></_>
<_><internalNodes>0 -1 133 -7.678933e-04</internalNodes><leafValues>0.06391 -0.09839</leafValues></_>
<_><internalNodes>0 -1 240 7.208028e-02</internalNodes><leafValues>-0.03322 0.19823</leafValues></_>
<_><internalNodes>0 -1 297 3.261389e-01</internalNodes><leafValues>0.01992 -0.40384</leafValues></_>
<_><internalNodes>0 -1 386 -1.233856e-04</internalNodes><leafValues>-0.11873 0.05434</leafValues></_>
<_><internalNodes>0 -1 177 6.411095e-01</internalNodes><leafValues>0.00993 -0.56445</leafValues></_>
<_><internalNodes>0 -1 153 1.558734e-01</internalNodes><leafValues>-0.01857 0.36198</leafValues></_>
<_><internalNodes>0 -1 44 9.461527e-05</internalNodes><leafValues>0.04484 -0.11580</leafValues></_>
<_><internalNodes>0 -1 41 1.128949e-01</internalNodes><leafValues>-0.03515 0.19451</leafValues></_>
<_><internalNodes>0 -1 220 -3.112242e-03</internalNodes><leafValues>0.06948 -0.10660</leafValues></_>
<_><internalNodes>0 -1 44 8.306524e-06</internalNodes><leafValues>-0.07081 0.10842</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.00203</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 305 1.233299e+00</internalNodes><leafValues>-0.24153 0.41456</leafValues></_>
<_><internalNodes>0 -1 344 9.234734e-01</internalNodes><leafValues>-0.21399 0.20571</leafValues></_>
<_><internalNodes>0 -1 206 -1.256626e-01</internalNodes><leafValues>-0.34054 0.05914</leafValues></_>
<_><internalNodes>0 -1 257 -1.334346e-02</internalNodes><leafValues>0.09593 -0.14612</leafValues></_>
<_><internalNodes>0 -1 318 -1.514719e-03</internalNodes><leafValues>0.07550 -0.15138</leafValues></_>
<_><internalNodes>0 -1 83 1.846270e+00</internalNodes><leafValues>-0.02454 0.43606</leafValues></_>
<_><internalNodes>0 -1 29 1.455052e-02</internalNodes><leafValues>0.02770 -0.43661</leafValues></_>
<_><internalNodes>0 -1 296 2.531551e-03</internalNodes><leafValues>0.03214 -0.25315</leafValues></_>
<_><internalNodes>0 -1 46 1.869343e-01</internalNodes><leafValues>-0.02788 0.43021</leafValues></_>
<_><internalNodes>0 -1 162 2.978234e-03</internalNodes><leafValues>-0.24160 0.05955</leafValues></_>
<_><internalNodes>0 -1 108 1.828223e-01</internalNodes><leafValues>-0.03726 0.26707</leafValues></_>
<_><internalNodes>0 -1 123 3.085891e-01</internalNodes><leafValues>-0.17689 0.06346</leafValues></_>
<_><internalNodes>0 -1 351 -1.208245e-02</internalNodes><leafValues>-0.53201 0.01682</leafValues></_>
<_><internalNodes>0 -1 310 3.715271e-02</internalNodes><leafValues>-0.02873 0.30552</leafValues></_>
<_><internalNodes>0 -1 59 2.784175e-01</internalNodes><leafValues>-0.05538 0.16720</leafValues></_>
<_><internalNodes>0 -1 121 2.130583e-03</internalNodes><leafValues>-0.17509 0.05651</leafValues></_>
<_><internalNodes>0 -1 113 4.452375e-04</internalNodes><leafValues>0.05574 -0.16771</leafValues></_>
<_><internalNodes>0 -1 204 -8.176492e-03</internalNodes><leafValues>-0.20740 0.04824</leafValues></_>
<_><internalNodes>0 -1 120 -1.639577e-02</internalNodes><leafValues>0.19841 -0.04028</leafValues></_>
<_><internalNodes>0 -1 80 8.782026e-02</internalNodes><leafValues>-0.03718 0.27495</leafValues></_>
<_><internalNodes>0 -1 25 -2.914527e-05</internalNodes><leafValues>-0.17511 0.05169</leafValues></_>
<_><internalNodes>0 -1 13 -2.621827e-01</internalNodes><leafValues>0.38616 -0.02745</leafValues></_>
<_><internalNodes>0 -1 387 -3.089372e-07</internalNodes><leafValues>0.07891 -0.12328</leafValues></_>
<_><internalNodes>0 -1 88 -4.933731e-02</internalNodes><leafValues>0.48587 -0.01599</leafValues></_>
<_><internalNodes>0 -1 109 1.357741e-01</internalNodes><leafValues>-0.20992 0.03453</leafValues></_>
<_><internalNodes>0 -1 192 6.672241e-03</internalNodes><leafValues>0.23763 -0.03932</leafValues></_>
<_><internalNodes>0 -1 3 8.743298e-01</internalNodes><leafValues>-0.16957 0.03801</leafValues></_>
<_><internalNodes>0 -1 140 2.634181e-01</internalNodes><leafValues>0.01251 -0.63057</leafValues></_>
<_><internalNodes>0 -1 259 9.539822e-05</internalNodes><leafValues>0.05564 -0.14291</leafValues></_>
<_><internalNodes>0 -1 142 -4.874736e-03</internalNodes><leafValues>0.34514 -0.02592</leafValues></_>
<_><internalNodes>0 -1 310 -2.629325e-02</internalNodes><leafValues>0.18245 -0.03294</leafValues></_>
<_><internalNodes>0 -1 248 -1.147487e-03</internalNodes><leafValues>0.04315 -0.18172</leafValues></_>
<_><internalNodes>0 -1 168 -1.368422e-02</internalNodes><leafValues>0.32378 -0.02023</leafValues></_>
<_><internalNodes>0 -1 380 1.846917e-02</internalNodes><leafValues>-0.09895 0.05930</leafValues></_>
<_><internalNodes>0 -1 385 5.148531e-02</internalNodes><leafValues>0.01230 -0.54196</leafValues></_>
<_><internalNodes>0 -1 148 5.926387e-01</internalNodes><leafValues>0.00673 -0.69868</leafValues></_>
<_><internalNodes>0 -1 306 1.967758e-03</internalNodes><leafValues>-0.07566 0.07602</leafValues></_>
<_><internalNodes>0 -1 172 -2.577367e-03</internalNodes><leafValues>0.06521 -0.12633</leafValues></_>
<_><internalNodes>0 -1 325 2.619978e-01</internalNodes><leafValues>-0.02143 0.36161</leafValues></_>
<_><internalNodes>0 -1 72 -8.264633e-03</internalNodes><leafValues>-0.26781 0.03182</leafValues></_>
<_><internalNodes>0 -1 118 5.171673e-04</internalNodes><leafValues>0.03728 -0.19184</leafValues></_>
<_><internalNodes>0 -1 265 4.480754e-01</internalNodes><leafValues>-0.14565 0.03567</leafValues></_>
<_><internalNodes>0 -1 54 1.280579e-04</internalNodes><leafValues>0.04579 -0.14604</leafValues></_>
<_><internalNodes>0 -1 340 -1.197668e-02</internalNodes><leafValues>0.24200 -0.02604</leafValues></_>
<_><internalNodes>0 -1 146 -2.419285e-01</internalNodes><leafValues>0.27559 -0.01865</leafValues></_>
<_><internalNodes>0 -1 291 -1.997352e-05</internalNodes><leafValues>0.08881 -0.06572</leafValues></_>
<_><internalNodes>0 -1 365 1.279501e-03</internalNodes><leafValues>-0.12023 0.04954</leafValues></_>
<_><internalNodes>0 -1 54 -1.023988e-04</internalNodes><leafValues>-0.14146 0.04303</leafValues></_>
<_><internalNodes>0 -1 96 -3.281055e-05</internalNodes><leafValues>0.05981 -0.08994</leafValues></_>
<_><internalNodes>0 -1 27 1.199845e-01</internalNodes><leafValues>-0.03377 0.16352</leafValues></_>
<_><internalNodes>0 -1 64 1.600306e-03</internalNodes><leafValues>0.02778 -0.20065</leafValues></_>
<_><internalNodes>0 -1 124 -1.536388e-05</internalNodes><leafValues>0.08509 -0.06082</leafValues></_>
<_><internalNodes>0 -1 251 4.446490e-03</internalNodes><leafValues>-0.04337 0.13019</leafValues></_>
<_><internalNodes>0 -1 98 3.268750e-01</internalNodes><leafValues>0.00966 -0.53310</leafValues></_>
<_><internalNodes>0 -1 44 1.095675e-04</internalNodes><leafValues>0.04317 -0.12367</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.02346</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 31 1.253284e+00</internalNodes><leafValues>-0.27524 0.40099</leafValues></_>
<_><internalNodes>0 -1 191 1.774106e+00</internalNodes><leafValues>-0.05267 0.52473</leafValues></_>
<_><internalNodes>0 -1 390 -3.887160e-02</internalNodes><leafValues>0.10385 -0.20652</leafValues></_>
<_><internalNodes>0 -1 307 5.744298e-02</internalNodes><leafValues>-0.18227 0.08442</leafValues></_>
<_><internalNodes>0 -1 20 9.444160e-04</internalNodes><leafValues>-0.21318 0.06342</leafValues></_>
<_><internalNodes>0 -1 205 3.320468e-04</internalNodes><leafValues>-0.15815 0.07044</leafValues></_>
<_><internalNodes>0 -1 67 8.525327e-01</internalNodes><leafValues>-0.18041 0.07287</leafValues></_>
<_><internalNodes>0 -1 164 3.976611e-01</internalNodes><leafValues>-0.04443 0.29482</leafValues></_>
<_><internalNodes>0 -1 153 -2.835724e-04</internalNodes><leafValues>0.20992 -0.05282</leafValues></_>
<_><internalNodes>0 -1 34 1.253284e+00</internalNodes><leafValues>0.07265 -0.12003</leafValues></_>
<_><internalNodes>0 -1 356 1.310938e-01</internalNodes><leafValues>-0.32381 0.04016</leafValues></_>
<_><internalNodes>0 -1 315 7.098519e-02</internalNodes><leafValues>0.05067 -0.16747</leafValues></_>
<_><internalNodes>0 -1 245 6.140611e-02</internalNodes><leafValues>-0.14892 0.06354</leafValues></_>
<_><internalNodes>0 -1 327 -9.393751e-02</internalNodes><leafValues>0.44436 -0.01938</leafValues></_>
<_><internalNodes>0 -1 72 -6.332300e-04</internalNodes><leafValues>0.07947 -0.10165</leafValues></_>
<_><internalNodes>0 -1 52 1.073454e-03</internalNodes><leafValues>0.06504 -0.13794</leafValues></_>
<_><internalNodes>0 -1 82 -3.898717e-01</internalNodes><leafValues>0.44584 -0.02126</leafValues></_>
<_><internalNodes>0 -1 355 2.486667e-03</internalNodes><leafValues>0.26148 -0.03065</leafValues></_>
<_><internalNodes>0 -1 40 1.370151e-03</internalNodes><leafValues>-0.11170 0.07267</leafValues></_>
<_><internalNodes>0 -1 264 6.616489e-01</internalNodes><leafValues>-0.14876 0.06740</leafValues></_>
<_><internalNodes>0 -1 150 1.646673e-01</internalNodes><leafValues>-0.03698 0.22440</leafValues></_>
<_><internalNodes>0 -1 21 -5.463982e-02</internalNodes><leafValues>0.46423 -0.01644</leafValues></_>
<_><internalNodes>0 -1 225 1.133262e-02</internalNodes><leafValues>0.01829 -0.43054</leafValues></_>
<_><internalNodes>0 -1 222 2.552267e-01</internalNodes><leafValues>-0.03482 0.18862</leafValues></_>
<_><internalNodes>0 -1 231 5.717079e-04</internalNodes><leafValues>0.05128 -0.18817</leafValues></_>
<_><internalNodes>0 -1 301 1.362758e-01</internalNodes><leafValues>-0.16802 0.03968</leafValues></_>
<_><internalNodes>0 -1 104 2.366505e-02</internalNodes><leafValues>0.02814 -0.23109</leafValues></_>
<_><internalNodes>0 -1 172 -2.316009e-03</internalNodes><leafValues>0.06124 -0.13330</leafValues></_>
<_><internalNodes>0 -1 11 -7.010605e-03</internalNodes><leafValues>-0.32217 0.01879</leafValues></_>
<_><internalNodes>0 -1 223 2.357507e-02</internalNodes><leafValues>-0.11654 0.05672</leafValues></_>
<_><internalNodes>0 -1 204 4.093097e-02</internalNodes><leafValues>0.01908 -0.31683</leafValues></_>
<_><internalNodes>0 -1 154 1.937361e-01</internalNodes><leafValues>0.01556 -0.38823</leafValues></_>
<_><internalNodes>0 -1 303 9.230649e-02</internalNodes><leafValues>0.01800 -0.46934</leafValues></_>
<_><internalNodes>0 -1 124 -9.572861e-06</internalNodes><leafValues>0.09372 -0.07227</leafValues></_>
<_><internalNodes>0 -1 340 -1.157364e-02</internalNodes><leafValues>0.23628 -0.02791</leafValues></_>
<_><internalNodes>0 -1 151 -3.034049e-02</internalNodes><leafValues>-0.47241 0.01533</leafValues></_>
<_><internalNodes>0 -1 81 1.213596e-02</internalNodes><leafValues>0.02393 -0.23716</leafValues></_>
<_><internalNodes>0 -1 327 4.376642e-02</internalNodes><leafValues>-0.04002 0.17436</leafValues></_>
<_><internalNodes>0 -1 134 3.589246e-03</internalNodes><leafValues>-0.11711 0.05712</leafValues></_>
<_><internalNodes>0 -1 164 3.081457e-01</internalNodes><leafValues>-0.04352 0.13028</leafValues></_>
<_><internalNodes>0 -1 209 2.021521e-01</internalNodes><leafValues>-0.04681 0.15368</leafValues></_>
<_><internalNodes>0 -1 94 8.218432e-02</internalNodes><leafValues>-0.02549 0.21815</leafValues></_>
<_><internalNodes>0 -1 54 1.392677e-04</internalNodes><leafValues>0.04086 -0.14835</leafValues></_>
<_><internalNodes>0 -1 136 -5.707379e-02</internalNodes><leafValues>0.30140 -0.01701</leafValues></_>
<_><internalNodes>0 -1 131 -2.623222e-02</internalNodes><leafValues>-0.26822 0.02981</leafValues></_>
<_><internalNodes>0 -1 54 2.500798e-05</internalNodes><leafValues>-0.06877 0.09463</leafValues></_>
<_><internalNodes>0 -1 54 -1.307859e-05</internalNodes><leafValues>0.10328 -0.05831</leafValues></_>
<_><internalNodes>0 -1 302 -7.552912e-03</internalNodes><leafValues>0.08302 -0.07045</leafValues></_>
<_><internalNodes>0 -1 255 2.379373e-01</internalNodes><leafValues>-0.03723 0.14753</leafValues></_>
<_><internalNodes>0 -1 159 -4.011971e-01</internalNodes><leafValues>0.28201 -0.02001</leafValues></_>
<_><internalNodes>0 -1 54 -1.273383e-04</internalNodes><leafValues>-0.16959 0.04197</leafValues></_>
<_><internalNodes>0 -1 338 6.874934e-04</internalNodes><leafValues>0.03767 -0.12932</leafValues></_>
<_><internalNodes>0 -1 317 1.651021e-01</internalNodes><leafValues>-0.03879 0.14638</leafValues></_>
<_><internalNodes>0 -1 270 1.523288e-03</internalNodes><leafValues>-0.08674 0.05734</leafValues></_>
<_><internalNodes>0 -1 166 -1.877786e-03</internalNodes><leafValues>0.23769 -0.02123</leafValues></_>
<_><internalNodes>0 -1 118 3.358453e-04</internalNodes><leafValues>0.03989 -0.13087</leafValues></_>
<_><internalNodes>0 -1 371 4.320806e-03</internalNodes><leafValues>-0.02940 0.21621</leafValues></_>
<_><internalNodes>0 -1 218 3.428539e-01</internalNodes><leafValues>0.00904 -0.56893</leafValues></_>
<_><internalNodes>0 -1 320 -3.444392e-05</internalNodes><leafValues>0.10964 -0.09399</leafValues></_>
<_><internalNodes>0 -1 38 -5.641293e-03</internalNodes><leafValues>-0.13112 0.04694</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.97544</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 276 1.520032e+00</internalNodes><leafValues>-0.24519 0.41095</leafValues></_>
<_><internalNodes>0 -1 318 -3.610373e-03</internalNodes><leafValues>0.13568 -0.12758</leafValues></_>
<_><internalNodes>0 -1 158 1.885235e+00</internalNodes><leafValues>-0.03303 0.60235</leafValues></_>
<_><internalNodes>0 -1 42 2.101101e-03</internalNodes><leafValues>-0.21539 0.07438</leafValues></_>
<_><internalNodes>0 -1 269 7.494539e-01</internalNodes><leafValues>-0.24618 0.04662</leafValues></_>
<_><internalNodes>0 -1 46 1.721727e-01</internalNodes><leafValues>-0.03553 0.38589</leafValues></_>
<_><internalNodes>0 -1 375 1.089268e-02</internalNodes><leafValues>0.22062 -0.04549</leafValues></_>
<_><internalNodes>0 -1 347 8.748924e-02</internalNodes><leafValues>-0.03493 0.22686</leafValues></_>
<_><internalNodes>0 -1 349 5.872716e-04</internalNodes><leafValues>0.04591 -0.20231</leafValues></_>
<_><internalNodes>0 -1 252 -2.511469e-03</internalNodes><leafValues>0.04592 -0.16934</leafValues></_>
<_><internalNodes>0 -1 24 1.485411e-01</internalNodes><leafValues>-0.04813 0.18807</leafValues></_>
<_><internalNodes>0 -1 162 8.344105e-03</internalNodes><leafValues>-0.12909 0.05818</leafValues></_>
<_><internalNodes>0 -1 178 2.366370e-04</internalNodes><leafValues>-0.13591 0.06339</leafValues></_>
<_><internalNodes>0 -1 89 -1.291866e-01</internalNodes><leafValues>0.28104 -0.02611</leafValues></_>
<_><internalNodes>0 -1 348 9.183289e-05</internalNodes><leafValues>0.07478 -0.10177</leafValues></_>
<_><internalNodes>0 -1 350 -4.205780e-02</internalNodes><leafValues>-0.27943 0.02589</leafValues></_>
<_><internalNodes>0 -1 73 4.088178e-01</internalNodes><leafValues>-0.03840 0.20647</leafValues></_>
<_><internalNodes>0 -1 159 -4.182695e-01</internalNodes><leafValues>0.37274 -0.02160</leafValues></_>
<_><internalNodes>0 -1 224 5.078123e-02</internalNodes><leafValues>-0.04069 0.17795</leafValues></_>
<_><internalNodes>0 -1 99 -1.693872e-03</internalNodes><leafValues>0.03458 -0.20156</leafValues></_>
<_><internalNodes>0 -1 294 -1.448973e-05</internalNodes><leafValues>0.06301 -0.11651</leafValues></_>
<_><internalNodes>0 -1 143 2.955509e-05</internalNodes><leafValues>-0.11677 0.06566</leafValues></_>
<_><internalNodes>0 -1 30 -2.091937e-01</internalNodes><leafValues>0.37577 -0.01942</leafValues></_>
<_><internalNodes>0 -1 6 1.977459e-01</internalNodes><leafValues>-0.03983 0.16092</leafValues></_>
<_><internalNodes>0 -1 243 1.831168e-02</internalNodes><leafValues>-0.02700 0.28148</leafValues></_>
<_><internalNodes>0 -1 144 -5.777499e-03</internalNodes><leafValues>-0.27445 0.02427</leafValues></_>
<_><internalNodes>0 -1 302 -3.882504e-03</internalNodes><leafValues>0.07064 -0.10517</leafValues></_>
<_><internalNodes>0 -1 338 6.857882e-04</internalNodes><leafValues>0.05415 -0.17939</leafValues></_>
<_><internalNodes>0 -1 256 1.296250e-01</internalNodes><leafValues>-0.03151 0.22784</leafValues></_>
<_><internalNodes>0 -1 301 1.194889e-01</internalNodes><leafValues>-0.22375 0.03533</leafValues></_>
<_><internalNodes>0 -1 207 1.351322e-03</internalNodes><leafValues>0.08084 -0.07171</leafValues></_>
<_><internalNodes>0 -1 304 4.230033e-03</internalNodes><leafValues>-0.11859 0.05747</leafValues></_>
<_><internalNodes>0 -1 18 1.071104e-01</internalNodes><leafValues>-0.03046 0.28000</leafValues></_>
<_><internalNodes>0 -1 2 5.930267e-02</internalNodes><leafValues>-0.16429 0.04621</leafValues></_>
<_><internalNodes>0 -1 265 1.000089e+00</internalNodes><leafValues>0.01533 -0.51153</leafValues></_>
<_><internalNodes>0 -1 370 1.823483e-04</internalNodes><leafValues>-0.11665 0.05307</leafValues></_>
<_><internalNodes>0 -1 22 2.203232e-02</internalNodes><leafValues>0.01631 -0.48652</leafValues></_>
<_><internalNodes>0 -1 68 1.883674e-02</internalNodes><leafValues>-0.04985 0.11774</leafValues></_>
<_><internalNodes>0 -1 54 -9.731363e-05</internalNodes><leafValues>-0.12701 0.03892</leafValues></_>
<_><internalNodes>0 -1 176 2.014949e-01</internalNodes><leafValues>0.00898 -0.48597</leafValues></_>
<_><internalNodes>0 -1 187 1.235437e-04</internalNodes><leafValues>0.04664 -0.10288</leafValues></_>
<_><internalNodes>0 -1 188 -1.022651e-03</internalNodes><leafValues>0.02649 -0.21377</leafValues></_>
<_><internalNodes>0 -1 110 1.427685e-03</internalNodes><leafValues>-0.10604 0.05506</leafValues></_>
<_><internalNodes>0 -1 335 2.707994e-01</internalNodes><leafValues>0.01796 -0.34286</leafValues></_>
<_><internalNodes>0 -1 320 -9.972733e-06</internalNodes><leafValues>0.08750 -0.07502</leafValues></_>
<_><internalNodes>0 -1 320 2.752130e-05</internalNodes><leafValues>-0.05661 0.10686</leafValues></_>
<_><internalNodes>0 -1 54 -2.666449e-05</internalNodes><leafValues>0.10472 -0.05594</leafValues></_>
<_><internalNodes>0 -1 376 -3.160542e-02</internalNodes><leafValues>0.38034 -0.01375</leafValues></_>
<_><internalNodes>0 -1 155 1.103378e-03</internalNodes><leafValues>0.03964 -0.13630</leafValues></_>
<_><internalNodes>0 -1 90 4.034690e-04</internalNodes><leafValues>0.04096 -0.12348</leafValues></_>
<_><internalNodes>0 -1 44 1.354103e-04</internalNodes><leafValues>0.03975 -0.14451</leafValues></_>
<_><internalNodes>0 -1 297 3.587276e-01</internalNodes><leafValues>0.00999 -0.50628</leafValues></_>
<_><internalNodes>0 -1 353 2.302237e-01</internalNodes><leafValues>-0.04316 0.13305</leafValues></_>
<_><internalNodes>0 -1 26 -3.324643e-03</internalNodes><leafValues>-0.35673 0.01494</leafValues></_>
<_><internalNodes>0 -1 343 1.818905e-04</internalNodes><leafValues>-0.08445 0.07396</leafValues></_>
<_><internalNodes>0 -1 69 -2.406987e-02</internalNodes><leafValues>-0.20801 0.02441</leafValues></_>
<_><internalNodes>0 -1 117 1.088146e-01</internalNodes><leafValues>-0.03810 0.14364</leafValues></_>
<_><internalNodes>0 -1 77 6.396539e-02</internalNodes><leafValues>0.01309 -0.49609</leafValues></_>
<_><internalNodes>0 -1 60 1.341580e-01</internalNodes><leafValues>-0.02814 0.20003</leafValues></_>
<_><internalNodes>0 -1 36 -1.041324e-03</internalNodes><leafValues>0.06992 -0.08241</leafValues></_>
<_><internalNodes>0 -1 62 3.323576e-03</internalNodes><leafValues>0.02004 -0.25420</leafValues></_>
<_><internalNodes>0 -1 50 3.704672e-01</internalNodes><leafValues>0.01371 -0.36951</leafValues></_>
<_><internalNodes>0 -1 127 -9.937160e-02</internalNodes><leafValues>-0.46755 0.01093</leafValues></_>
<_><internalNodes>0 -1 386 -1.232346e-05</internalNodes><leafValues>0.08705 -0.09287</leafValues></_>
<_><internalNodes>0 -1 359 1.922926e-02</internalNodes><leafValues>-0.03155 0.19874</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.98878</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 239 1.474664e+00</internalNodes><leafValues>-0.28705 0.34037</leafValues></_>
<_><internalNodes>0 -1 129 1.740840e+00</internalNodes><leafValues>-0.06164 0.41258</leafValues></_>
<_><internalNodes>0 -1 180 2.271970e-02</internalNodes><leafValues>-0.07960 0.21868</leafValues></_>
<_><internalNodes>0 -1 139 -3.517405e-03</internalNodes><leafValues>0.07163 -0.12681</leafValues></_>
<_><internalNodes>0 -1 226 4.349029e-02</internalNodes><leafValues>-0.46231 0.02038</leafValues></_>
<_><internalNodes>0 -1 340 -9.452380e-03</internalNodes><leafValues>0.28922 -0.04141</leafValues></_>
<_><internalNodes>0 -1 230 1.182025e-01</internalNodes><leafValues>-0.06142 0.13995</leafValues></_>
<_><internalNodes>0 -1 293 9.609357e-02</internalNodes><leafValues>-0.16037 0.06230</leafValues></_>
<_><internalNodes>0 -1 175 -1.665789e-01</internalNodes><leafValues>0.26362 -0.03525</leafValues></_>
<_><internalNodes>0 -1 29 1.604217e-02</internalNodes><leafValues>0.02028 -0.46808</leafValues></_>
<_><internalNodes>0 -1 185 7.889431e-03</internalNodes><leafValues>0.03862 -0.21362</leafValues></_>
<_><internalNodes>0 -1 386 1.169675e-04</internalNodes><leafValues>0.04430 -0.20331</leafValues></_>
<_><internalNodes>0 -1 300 -3.173650e-04</internalNodes><leafValues>0.05211 -0.12732</leafValues></_>
<_><internalNodes>0 -1 254 1.052449e-01</internalNodes><leafValues>0.02044 -0.38787</leafValues></_>
<_><internalNodes>0 -1 321 5.432136e-02</internalNodes><leafValues>-0.01820 0.47651</leafValues></_>
<_><internalNodes>0 -1 192 -3.085550e-03</internalNodes><leafValues>0.32773 -0.02834</leafValues></_>
<_><internalNodes>0 -1 156 6.281043e-01</internalNodes><leafValues>-0.18935 0.04406</leafValues></_>
<_><internalNodes>0 -1 327 4.587105e-02</internalNodes><leafValues>-0.04318 0.19220</leafValues></_>
<_><internalNodes>0 -1 63 2.265642e-02</internalNodes><leafValues>-0.09706 0.07540</leafValues></_>
<_><internalNodes>0 -1 362 2.277925e-03</internalNodes><leafValues>-0.10494 0.07059</leafValues></_>
<_><internalNodes>0 -1 294 -1.185806e-06</internalNodes><leafValues>0.07048 -0.12443</leafValues></_>
<_><internalNodes>0 -1 323 8.097847e-04</internalNodes><leafValues>0.03673 -0.20527</leafValues></_>
<_><internalNodes>0 -1 24 1.446989e-01</internalNodes><leafValues>-0.04093 0.15244</leafValues></_>
<_><internalNodes>0 -1 111 4.258439e-03</internalNodes><leafValues>0.05058 -0.15540</leafValues></_>
<_><internalNodes>0 -1 242 2.523461e-01</internalNodes><leafValues>-0.03394 0.19029</leafValues></_>
<_><internalNodes>0 -1 238 2.725640e-02</internalNodes><leafValues>-0.11237 0.06019</leafValues></_>
<_><internalNodes>0 -1 319 -7.642782e-06</internalNodes><leafValues>0.08313 -0.09194</leafValues></_>
<_><internalNodes>0 -1 43 -2.903495e-02</internalNodes><leafValues>0.43705 -0.01156</leafValues></_>
<_><internalNodes>0 -1 44 8.723524e-05</internalNodes><leafValues>0.04734 -0.11712</leafValues></_>
<_><internalNodes>0 -1 72 -6.904945e-04</internalNodes><leafValues>0.06430 -0.08627</leafValues></_>
<_><internalNodes>0 -1 204 3.590822e-02</internalNodes><leafValues>0.02406 -0.24569</leafValues></_>
<_><internalNodes>0 -1 386 -1.093864e-04</internalNodes><leafValues>-0.09698 0.05122</leafValues></_>
<_><internalNodes>0 -1 382 -2.509899e-03</internalNodes><leafValues>-0.23899 0.01972</leafValues></_>
<_><internalNodes>0 -1 386 -3.393511e-05</internalNodes><leafValues>0.07715 -0.08201</leafValues></_>
<_><internalNodes>0 -1 383 3.820579e-02</internalNodes><leafValues>-0.51614 0.01358</leafValues></_>
<_><internalNodes>0 -1 167 6.689722e-03</internalNodes><leafValues>-0.08422 0.07769</leafValues></_>
<_><internalNodes>0 -1 287 1.139931e-02</internalNodes><leafValues>0.19264 -0.02735</leafValues></_>
<_><internalNodes>0 -1 333 8.533923e-02</internalNodes><leafValues>-0.02557 0.26009</leafValues></_>
<_><internalNodes>0 -1 44 -1.079037e-04</internalNodes><leafValues>-0.15002 0.04865</leafValues></_>
<_><internalNodes>0 -1 87 7.916282e-02</internalNodes><leafValues>-0.01201 0.55698</leafValues></_>
<_><internalNodes>0 -1 302 -2.678234e-03</internalNodes><leafValues>0.05919 -0.10695</leafValues></_>
<_><internalNodes>0 -1 5 8.596135e-03</internalNodes><leafValues>-0.01348 0.37222</leafValues></_>
<_><internalNodes>0 -1 28 -1.009501e-02</internalNodes><leafValues>-0.16843 0.03350</leafValues></_>
<_><internalNodes>0 -1 235 8.101107e-04</internalNodes><leafValues>0.03635 -0.15749</leafValues></_>
<_><internalNodes>0 -1 230 -8.763903e-02</internalNodes><leafValues>0.27627 -0.02169</leafValues></_>
<_><internalNodes>0 -1 354 -2.711279e-02</internalNodes><leafValues>-0.64086 0.00874</leafValues></_>
<_><internalNodes>0 -1 197 5.926472e-02</internalNodes><leafValues>0.01973 -0.25170</leafValues></_>
<_><internalNodes>0 -1 261 7.352114e-02</internalNodes><leafValues>-0.12731 0.03756</leafValues></_>
<_><internalNodes>0 -1 312 4.615407e-01</internalNodes><leafValues>-0.08786 0.05703</leafValues></_>
<_><internalNodes>0 -1 4 1.474664e+00</internalNodes><leafValues>0.06510 -0.08823</leafValues></_>
<_><internalNodes>0 -1 119 8.854249e-01</internalNodes><leafValues>-0.08954 0.05688</leafValues></_>
<_><internalNodes>0 -1 228 -7.766728e-03</internalNodes><leafValues>0.04506 -0.10911</leafValues></_>
<_><internalNodes>0 -1 36 -7.770270e-04</internalNodes><leafValues>0.06795 -0.08585</leafValues></_>
<_><internalNodes>0 -1 320 -2.872664e-05</internalNodes><leafValues>0.07656 -0.07010</leafValues></_>
<_><internalNodes>0 -1 345 1.820478e-02</internalNodes><leafValues>0.00972 -0.52657</leafValues></_>
<_><internalNodes>0 -1 114 5.411675e-01</internalNodes><leafValues>0.00838 -0.51428</leafValues></_>
<_><internalNodes>0 -1 71 6.759794e-01</internalNodes><leafValues>-0.03035 0.18394</leafValues></_>
<_><internalNodes>0 -1 357 -8.975050e-03</internalNodes><leafValues>-0.37076 0.01384</leafValues></_>
<_><internalNodes>0 -1 116 2.063338e-01</internalNodes><leafValues>-0.04202 0.10886</leafValues></_>
<_><internalNodes>0 -1 213 -3.474726e-02</internalNodes><leafValues>0.40640 -0.00993</leafValues></_>
<_><internalNodes>0 -1 328 -6.192438e-02</internalNodes><leafValues>0.33758 -0.01483</leafValues></_>
<_><internalNodes>0 -1 290 3.728207e-01</internalNodes><leafValues>-0.06085 0.08311</leafValues></_>
<_><internalNodes>0 -1 280 8.785020e-01</internalNodes><leafValues>0.01375 -0.36104</leafValues></_>
<_><internalNodes>0 -1 65 2.530409e-02</internalNodes><leafValues>-0.04639 0.13444</leafValues></_>
<_><internalNodes>0 -1 19 -3.471110e-01</internalNodes><leafValues>0.28992 -0.01684</leafValues></_>
<_><internalNodes>0 -1 274 1.334966e-02</internalNodes><leafValues>-0.02975 0.15966</leafValues></_>
<_><internalNodes>0 -1 10 4.634442e-02</internalNodes><leafValues>0.01899 -0.25059</leafValues></_>
<_><internalNodes>0 -1 389 -9.247453e-02</internalNodes><leafValues>-0.27771 0.01525</leafValues></_>
<_><internalNodes>0 -1 74 9.431155e-01</internalNodes><leafValues>0.01067 -0.40003</leafValues></_>
<_><internalNodes>0 -1 331 -1.947047e-03</internalNodes><leafValues>0.00800 -0.48906</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.89216</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 208 1.636609e+00</internalNodes><leafValues>-0.15893 0.46106</leafValues></_>
<_><internalNodes>0 -1 31 1.097141e+00</internalNodes><leafValues>-0.19626 0.09854</leafValues></_>
<_><internalNodes>0 -1 42 2.871603e-03</internalNodes><leafValues>-0.21037 0.07765</leafValues></_>
<_><internalNodes>0 -1 48 7.847059e-02</internalNodes><leafValues>-0.09762 0.11583</leafValues></_>
<_><internalNodes>0 -1 15 1.913667e+00</internalNodes><leafValues>-0.02158 0.47072</leafValues></_>
<_><internalNodes>0 -1 163 8.486859e-01</internalNodes><leafValues>0.02190 -0.50214</leafValues></_>
<_><internalNodes>0 -1 57 -5.692672e-03</internalNodes><leafValues>0.06892 -0.11901</leafValues></_>
<_><internalNodes>0 -1 56 8.436686e-04</internalNodes><leafValues>0.05232 -0.20170</leafValues></_>
<_><internalNodes>0 -1 289 5.641632e-03</internalNodes><leafValues>0.02623 -0.25144</leafValues></_>
<_><internalNodes>0 -1 125 4.116380e-03</internalNodes><leafValues>-0.17549 0.04533</leafValues></_>
<_><internalNodes>0 -1 339 7.519314e-02</internalNodes><leafValues>-0.02078 0.37374</leafValues></_>
<_><internalNodes>0 -1 337 -5.169733e-02</internalNodes><leafValues>0.26110 -0.02726</leafValues></_>
<_><internalNodes>0 -1 105 -4.518720e-01</internalNodes><leafValues>0.34029 -0.02119</leafValues></_>
<_><internalNodes>0 -1 148 5.464498e-01</internalNodes><leafValues>0.01205 -0.49540</leafValues></_>
<_><internalNodes>0 -1 284 1.159844e-01</internalNodes><leafValues>-0.04413 0.17686</leafValues></_>
<_><internalNodes>0 -1 133 8.917609e-03</internalNodes><leafValues>0.01132 -0.59489</leafValues></_>
<_><internalNodes>0 -1 46 1.662668e-01</internalNodes><leafValues>-0.02577 0.23781</leafValues></_>
<_><internalNodes>0 -1 387 -3.514455e-06</internalNodes><leafValues>0.07620 -0.13497</leafValues></_>
<_><internalNodes>0 -1 39 4.434251e-01</internalNodes><leafValues>-0.10172 0.07260</leafValues></_>
<_><internalNodes>0 -1 325 2.413961e-02</internalNodes><leafValues>0.15918 -0.05385</leafValues></_>
<_><internalNodes>0 -1 368 7.937673e-04</internalNodes><leafValues>0.04686 -0.14383</leafValues></_>
<_><internalNodes>0 -1 173 1.954536e-02</internalNodes><leafValues>-0.12355 0.05101</leafValues></_>
<_><internalNodes>0 -1 107 1.542322e-01</internalNodes><leafValues>-0.19947 0.03764</leafValues></_>
<_><internalNodes>0 -1 39 7.571361e-01</internalNodes><leafValues>0.01770 -0.34305</leafValues></_>
<_><internalNodes>0 -1 377 7.112250e-04</internalNodes><leafValues>0.04754 -0.13945</leafValues></_>
<_><internalNodes>0 -1 29 -2.505949e-03</internalNodes><leafValues>-0.15584 0.03659</leafValues></_>
<_><internalNodes>0 -1 101 1.850553e-01</internalNodes><leafValues>-0.03789 0.16613</leafValues></_>
<_><internalNodes>0 -1 249 5.938597e-04</internalNodes><leafValues>-0.12921 0.04694</leafValues></_>
<_><internalNodes>0 -1 340 -7.082313e-03</internalNodes><leafValues>0.16092 -0.03854</leafValues></_>
<_><internalNodes>0 -1 172 -2.968953e-03</internalNodes><leafValues>0.06210 -0.12035</leafValues></_>
<_><internalNodes>0 -1 235 1.070456e-03</internalNodes><leafValues>0.03383 -0.22053</leafValues></_>
<_><internalNodes>0 -1 77 5.192699e-02</internalNodes><leafValues>0.01973 -0.35104</leafValues></_>
<_><internalNodes>0 -1 366 2.750159e-03</internalNodes><leafValues>-0.05206 0.11421</leafValues></_>
<_><internalNodes>0 -1 37 -3.734618e-01</internalNodes><leafValues>-0.33651 0.01551</leafValues></_>
<_><internalNodes>0 -1 1 -1.335748e-01</internalNodes><leafValues>-0.46784 0.01155</leafValues></_>
<_><internalNodes>0 -1 233 -3.646459e-03</internalNodes><leafValues>0.02460 -0.21538</leafValues></_>
<_><internalNodes>0 -1 128 -7.247522e-02</internalNodes><leafValues>0.29366 -0.02219</leafValues></_>
<_><internalNodes>0 -1 244 1.265196e-01</internalNodes><leafValues>-0.02912 0.19394</leafValues></_>
<_><internalNodes>0 -1 40 1.120277e-03</internalNodes><leafValues>-0.09822 0.05558</leafValues></_>
<_><internalNodes>0 -1 134 1.334626e-02</internalNodes><leafValues>-0.09186 0.05950</leafValues></_>
<_><internalNodes>0 -1 111 -1.364922e-02</internalNodes><leafValues>-0.42983 0.01170</leafValues></_>
<_><internalNodes>0 -1 200 1.988271e-02</internalNodes><leafValues>0.02029 -0.28595</leafValues></_>
<_><internalNodes>0 -1 79 -1.475272e-02</internalNodes><leafValues>-0.08916 0.06060</leafValues></_>
<_><internalNodes>0 -1 8 -3.201148e-01</internalNodes><leafValues>0.43406 -0.01425</leafValues></_>
<_><internalNodes>0 -1 80 9.480980e-02</internalNodes><leafValues>-0.02237 0.18909</leafValues></_>
<_><internalNodes>0 -1 32 1.498869e-01</internalNodes><leafValues>-0.18854 0.03536</leafValues></_>
<_><internalNodes>0 -1 234 -1.192849e-02</internalNodes><leafValues>-0.61746 0.00979</leafValues></_>
<_><internalNodes>0 -1 314 -6.173658e-03</internalNodes><leafValues>0.04358 -0.12669</leafValues></_>
<_><internalNodes>0 -1 189 9.538202e-02</internalNodes><leafValues>-0.02220 0.29205</leafValues></_>
<_><internalNodes>0 -1 190 -1.285866e-02</internalNodes><leafValues>0.04434 -0.13347</leafValues></_>
<_><internalNodes>0 -1 208 1.636609e+00</internalNodes><leafValues>0.03467 -0.12616</leafValues></_>
<_><internalNodes>0 -1 338 1.134650e-03</internalNodes><leafValues>0.03090 -0.17812</leafValues></_>
<_><internalNodes>0 -1 199 6.830892e-01</internalNodes><leafValues>-0.09495 0.06497</leafValues></_>
<_><internalNodes>0 -1 313 -3.573485e-06</internalNodes><leafValues>0.06113 -0.06668</leafValues></_>
<_><internalNodes>0 -1 54 1.342432e-04</internalNodes><leafValues>0.03710 -0.13344</leafValues></_>
<_><internalNodes>0 -1 186 4.187537e-01</internalNodes><leafValues>-0.05076 0.08513</leafValues></_>
<_><internalNodes>0 -1 103 2.843793e-03</internalNodes><leafValues>-0.01941 0.29295</leafValues></_>
<_><internalNodes>0 -1 54 1.508302e-05</internalNodes><leafValues>-0.06427 0.09086</leafValues></_>
<_><internalNodes>0 -1 193 -1.493295e-04</internalNodes><leafValues>0.04312 -0.10648</leafValues></_>
<_><internalNodes>0 -1 349 5.382225e-04</internalNodes><leafValues>0.03221 -0.14526</leafValues></_>
<_><internalNodes>0 -1 262 8.240085e-02</internalNodes><leafValues>-0.01165 0.44900</leafValues></_>
<_><internalNodes>0 -1 61 4.558677e-02</internalNodes><leafValues>-0.08261 0.04634</leafValues></_>
<_><internalNodes>0 -1 349 -7.887240e-04</internalNodes><leafValues>-0.13445 0.03455</leafValues></_>
<_><internalNodes>0 -1 106 4.110074e-01</internalNodes><leafValues>0.00727 -0.65794</leafValues></_>
<_><internalNodes>0 -1 342 1.475886e-01</internalNodes><leafValues>-0.02811 0.16845</leafValues></_>
<_><internalNodes>0 -1 314 7.765661e-02</internalNodes><leafValues>-0.00757 0.55493</leafValues></_>
<_><internalNodes>0 -1 54 -2.463705e-05</internalNodes><leafValues>0.12222 -0.06633</leafValues></_>
<_><internalNodes>0 -1 282 -5.137800e-03</internalNodes><leafValues>0.06009 -0.08981</leafValues></_>
<_><internalNodes>0 -1 66 2.159436e-01</internalNodes><leafValues>-0.05452 0.08265</leafValues></_>
<_><internalNodes>0 -1 157 1.100632e-01</internalNodes><leafValues>0.01780 -0.28816</leafValues></_>
<_><internalNodes>0 -1 149 4.535716e-03</internalNodes><leafValues>0.01268 -0.34929</leafValues></_>
<_><internalNodes>0 -1 283 -3.172996e-05</internalNodes><leafValues>0.05022 -0.08727</leafValues></_>
<_><internalNodes>0 -1 286 3.369579e-02</internalNodes><leafValues>0.15151 -0.03093</leafValues></_>
<_><internalNodes>0 -1 322 3.840078e-02</internalNodes><leafValues>0.01209 -0.35912</leafValues></_>
<_><internalNodes>0 -1 145 -4.807546e-03</internalNodes><leafValues>0.28147 -0.01783</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>8 3 15 18 -1.</_><_>13 9 5 6 9.</_></rects></_>
<_><rects><_>2 9 10 14 -1.</_><_>2 9 5 7 2.</_><_>7 16 5 7 2.</_></rects></_>
<_><rects><_>0 13 24 3 -1.</_><_>8 13 8 3 3.</_></rects></_>
<_><rects><_>0 0 21 24 -1.</_><_>7 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>10 3 2 14 -1.</_><_>10 3 1 7 2.</_><_>11 10 1 7 2.</_></rects></_>
<_><rects><_>6 10 12 12 -1.</_><_>10 14 4 4 9.</_></rects></_>
<_><rects><_>0 8 16 10 -1.</_><_>0 13 16 5 2.</_></rects></_>
<_><rects><_>6 9 13 12 -1.</_><_>6 15 13 6 2.</_></rects></_>
<_><rects><_>4 6 12 15 -1.</_><_>8 11 4 5 9.</_></rects></_>
<_><rects><_>0 5 3 12 -1.</_><_>0 11 3 6 2.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>3 5 2 16 -1.</_><_>4 5 1 16 2.</_></rects></_>
<_><rects><_>5 10 11 12 -1.</_><_>5 16 11 6 2.</_></rects></_>
<_><rects><_>4 6 2 8 -1.</_><_>5 6 1 8 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 6 12 15 -1.</_><_>6 11 4 5 9.</_></rects></_>
<_><rects><_>3 7 15 2 -1.</_><_>8 7 5 2 3.</_></rects></_>
<_><rects><_>5 7 15 9 -1.</_><_>5 10 15 3 3.</_></rects></_>
<_><rects><_>7 10 11 14 -1.</_><_>7 17 11 7 2.</_></rects></_>
<_><rects><_>1 1 21 4 -1.</_><_>1 3 21 2 2.</_></rects></_>
<_><rects><_>0 3 24 10 -1.</_><_>8 3 8 10 3.</_></rects></_>
<_><rects><_>0 0 24 2 -1.</_><_>0 1 24 1 2.</_></rects></_>
<_><rects><_>0 3 24 9 -1.</_><_>8 6 8 3 9.</_></rects></_>
<_><rects><_>8 0 12 12 -1.</_><_>12 4 4 4 9.</_></rects></_>
<_><rects><_>15 8 4 16 -1.</_><_>15 8 2 8 2.</_><_>17 16 2 8 2.</_></rects></_>
<_><rects><_>0 12 9 3 -1.</_><_>0 13 9 1 3.</_></rects></_>
<_><rects><_>10 8 6 15 -1.</_><_>12 13 2 5 9.</_></rects></_>
<_><rects><_>10 7 14 16 -1.</_><_>10 7 7 8 2.</_><_>17 15 7 8 2.</_></rects></_>
<_><rects><_>2 0 16 2 -1.</_><_>2 1 16 1 2.</_></rects></_>
<_><rects><_>4 9 13 10 -1.</_><_>4 14 13 5 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 21 -1.</_><_>0 7 24 7 3.</_></rects></_>
<_><rects><_>5 9 10 4 -1.</_><_>5 9 5 2 2.</_><_>10 11 5 2 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>21 18 3 4 -1.</_><_>21 20 3 2 2.</_></rects></_>
<_><rects><_>0 3 24 13 -1.</_><_>12 3 12 13 2.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>4 5 18 15 -1.</_><_>10 10 6 5 9.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>1 10 12 9 -1.</_><_>5 13 4 3 9.</_></rects></_>
<_><rects><_>1 4 20 2 -1.</_><_>1 5 20 1 2.</_></rects></_>
<_><rects><_>18 5 4 18 -1.</_><_>18 5 2 9 2.</_><_>20 14 2 9 2.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 13 12 9 -1.</_><_>10 16 4 3 9.</_></rects></_>
<_><rects><_>1 0 9 8 -1.</_><_>1 4 9 4 2.</_></rects></_>
<_><rects><_>8 9 15 15 -1.</_><_>8 14 15 5 3.</_></rects></_>
<_><rects><_>1 0 22 24 -1.</_><_>1 12 22 12 2.</_></rects></_>
<_><rects><_>1 9 23 15 -1.</_><_>1 14 23 5 3.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 9 2 12 3.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>22 13 2 2 -1.</_><_>22 13 1 1 2.</_><_>23 14 1 1 2.</_></rects></_>
<_><rects><_>16 10 8 13 -1.</_><_>20 10 4 13 2.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>18 1 6 9 -1.</_><_>21 1 3 9 2.</_></rects></_>
<_><rects><_>8 5 9 8 -1.</_><_>11 5 3 8 3.</_></rects></_>
<_><rects><_>0 0 23 24 -1.</_><_>0 12 23 12 2.</_></rects></_>
<_><rects><_>4 13 12 9 -1.</_><_>8 16 4 3 9.</_></rects></_>
<_><rects><_>1 7 8 12 -1.</_><_>5 7 4 12 2.</_></rects></_>
<_><rects><_>9 9 2 14 -1.</_><_>9 9 1 7 2.</_><_>10 16 1 7 2.</_></rects></_>
<_><rects><_>8 0 13 6 -1.</_><_>8 3 13 3 2.</_></rects></_>
<_><rects><_>19 16 5 3 -1.</_><_>19 17 5 1 3.</_></rects></_>
<_><rects><_>8 6 12 3 -1.</_><_>12 6 4 3 3.</_></rects></_>
<_><rects><_>0 5 24 6 -1.</_><_>8 7 8 2 9.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>10 7 12 3 -1.</_><_>14 7 4 3 3.</_></rects></_>
<_><rects><_>18 5 6 16 -1.</_><_>20 5 2 16 3.</_></rects></_>
<_><rects><_>0 20 23 4 -1.</_><_>0 22 23 2 2.</_></rects></_>
<_><rects><_>2 9 21 15 -1.</_><_>9 14 7 5 9.</_></rects></_>
<_><rects><_>1 20 3 4 -1.</_><_>1 22 3 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 12 24 12 2.</_></rects></_>
<_><rects><_>0 3 24 21 -1.</_><_>0 10 24 7 3.</_></rects></_>
<_><rects><_>9 9 6 9 -1.</_><_>11 9 2 9 3.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>22 5 2 18 -1.</_><_>22 11 2 6 3.</_></rects></_>
<_><rects><_>1 0 23 24 -1.</_><_>1 8 23 8 3.</_></rects></_>
<_><rects><_>0 12 18 4 -1.</_><_>0 14 18 2 2.</_></rects></_>
<_><rects><_>7 2 9 9 -1.</_><_>10 5 3 3 9.</_></rects></_>
<_><rects><_>16 2 8 21 -1.</_><_>20 2 4 21 2.</_></rects></_>
<_><rects><_>5 6 14 16 -1.</_><_>5 14 14 8 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 2 15 10 -1.</_><_>11 2 5 10 3.</_></rects></_>
<_><rects><_>1 2 18 18 -1.</_><_>7 8 6 6 9.</_></rects></_>
<_><rects><_>0 4 24 18 -1.</_><_>8 10 8 6 9.</_></rects></_>
<_><rects><_>2 18 9 6 -1.</_><_>5 20 3 2 9.</_></rects></_>
<_><rects><_>5 6 15 3 -1.</_><_>10 7 5 1 9.</_></rects></_>
<_><rects><_>4 6 16 12 -1.</_><_>4 6 8 6 2.</_><_>12 12 8 6 2.</_></rects></_>
<_><rects><_>7 21 3 3 -1.</_><_>8 21 1 3 3.</_></rects></_>
<_><rects><_>3 7 15 3 -1.</_><_>8 7 5 3 3.</_></rects></_>
<_><rects><_>11 10 12 9 -1.</_><_>15 13 4 3 9.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>2 6 12 6 -1.</_><_>6 8 4 2 9.</_></rects></_>
<_><rects><_>7 2 12 20 -1.</_><_>7 2 6 10 2.</_><_>13 12 6 10 2.</_></rects></_>
<_><rects><_>2 18 1 2 -1.</_><_>2 19 1 1 2.</_></rects></_>
<_><rects><_>8 20 16 4 -1.</_><_>16 20 8 4 2.</_></rects></_>
<_><rects><_>15 4 9 18 -1.</_><_>15 10 9 6 3.</_></rects></_>
<_><rects><_>16 11 8 11 -1.</_><_>20 11 4 11 2.</_></rects></_>
<_><rects><_>7 6 12 6 -1.</_><_>11 8 4 2 9.</_></rects></_>
<_><rects><_>3 2 12 12 -1.</_><_>7 6 4 4 9.</_></rects></_>
<_><rects><_>0 12 5 6 -1.</_><_>0 14 5 2 3.</_></rects></_>
<_><rects><_>10 11 8 2 -1.</_><_>10 11 4 1 2.</_><_>14 12 4 1 2.</_></rects></_>
<_><rects><_>0 1 24 6 -1.</_><_>0 3 24 2 3.</_></rects></_>
<_><rects><_>5 9 17 14 -1.</_><_>5 16 17 7 2.</_></rects></_>
<_><rects><_>2 9 20 15 -1.</_><_>2 14 20 5 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>9 0 12 12 -1.</_><_>13 4 4 4 9.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>0 4 4 7 -1.</_><_>2 4 2 7 2.</_></rects></_>
<_><rects><_>9 23 12 1 -1.</_><_>13 23 4 1 3.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>23 0 1 14 2.</_></rects></_>
<_><rects><_>3 9 21 9 -1.</_><_>10 12 7 3 9.</_></rects></_>
<_><rects><_>4 8 19 14 -1.</_><_>4 15 19 7 2.</_></rects></_>
<_><rects><_>2 1 20 22 -1.</_><_>2 12 20 11 2.</_></rects></_>
<_><rects><_>13 7 9 12 -1.</_><_>16 11 3 4 9.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>0 1 21 21 -1.</_><_>7 8 7 7 9.</_></rects></_>
<_><rects><_>14 8 6 12 -1.</_><_>16 12 2 4 9.</_></rects></_>
<_><rects><_>0 11 20 1 -1.</_><_>10 11 10 1 2.</_></rects></_>
<_><rects><_>0 1 24 18 -1.</_><_>0 7 24 6 3.</_></rects></_>
<_><rects><_>7 0 15 24 -1.</_><_>7 8 15 8 3.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>0 1 6 23 -1.</_><_>3 1 3 23 2.</_></rects></_>
<_><rects><_>9 4 12 6 -1.</_><_>13 6 4 2 9.</_></rects></_>
<_><rects><_>4 19 18 3 -1.</_><_>13 19 9 3 2.</_></rects></_>
<_><rects><_>4 0 18 11 -1.</_><_>10 0 6 11 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 3 15 9 -1.</_><_>6 6 5 3 9.</_></rects></_>
<_><rects><_>0 10 22 4 -1.</_><_>0 12 22 2 2.</_></rects></_>
<_><rects><_>11 11 6 5 -1.</_><_>13 11 2 5 3.</_></rects></_>
<_><rects><_>22 1 2 13 -1.</_><_>23 1 1 13 2.</_></rects></_>
<_><rects><_>14 6 10 16 -1.</_><_>14 6 5 8 2.</_><_>19 14 5 8 2.</_></rects></_>
<_><rects><_>0 0 22 6 -1.</_><_>0 3 22 3 2.</_></rects></_>
<_><rects><_>2 12 20 4 -1.</_><_>2 14 20 2 2.</_></rects></_>
<_><rects><_>10 9 12 5 -1.</_><_>16 9 6 5 2.</_></rects></_>
<_><rects><_>21 19 2 4 -1.</_><_>21 19 1 2 2.</_><_>22 21 1 2 2.</_></rects></_>
<_><rects><_>0 20 23 2 -1.</_><_>0 21 23 1 2.</_></rects></_>
<_><rects><_>1 0 5 24 -1.</_><_>1 8 5 8 3.</_></rects></_>
<_><rects><_>9 0 6 24 -1.</_><_>9 8 6 8 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>8 11 3 3 3.</_></rects></_>
<_><rects><_>14 18 6 2 -1.</_><_>14 18 3 1 2.</_><_>17 19 3 1 2.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>14 4 3 18 -1.</_><_>14 10 3 6 3.</_></rects></_>
<_><rects><_>3 12 18 12 -1.</_><_>9 16 6 4 9.</_></rects></_>
<_><rects><_>15 4 8 20 -1.</_><_>15 4 4 10 2.</_><_>19 14 4 10 2.</_></rects></_>
<_><rects><_>3 6 21 9 -1.</_><_>10 9 7 3 9.</_></rects></_>
<_><rects><_>21 3 2 12 -1.</_><_>21 3 1 6 2.</_><_>22 9 1 6 2.</_></rects></_>
<_><rects><_>12 9 12 12 -1.</_><_>16 13 4 4 9.</_></rects></_>
<_><rects><_>0 0 1 21 -1.</_><_>0 7 1 7 3.</_></rects></_>
<_><rects><_>20 0 3 24 -1.</_><_>21 8 1 8 9.</_></rects></_>
<_><rects><_>7 0 9 21 -1.</_><_>10 0 3 21 3.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 10 8 3 3.</_></rects></_>
<_><rects><_>17 4 7 3 -1.</_><_>17 5 7 1 3.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>10 5 14 14 -1.</_><_>10 5 7 7 2.</_><_>17 12 7 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>7 8 12 16 -1.</_><_>7 16 12 8 2.</_></rects></_>
<_><rects><_>13 8 9 12 -1.</_><_>16 12 3 4 9.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>3 9 3 6 2.</_></rects></_>
<_><rects><_>0 0 16 24 -1.</_><_>0 8 16 8 3.</_></rects></_>
<_><rects><_>4 11 18 12 -1.</_><_>10 15 6 4 9.</_></rects></_>
<_><rects><_>3 0 21 24 -1.</_><_>3 12 21 12 2.</_></rects></_>
<_><rects><_>11 14 2 3 -1.</_><_>12 14 1 3 2.</_></rects></_>
<_><rects><_>0 2 6 6 -1.</_><_>3 2 3 6 2.</_></rects></_>
<_><rects><_>9 3 4 5 -1.</_><_>11 3 2 5 2.</_></rects></_>
<_><rects><_>3 17 2 6 -1.</_><_>3 19 2 2 3.</_></rects></_>
<_><rects><_>0 5 24 2 -1.</_><_>0 6 24 1 2.</_></rects></_>
<_><rects><_>3 9 9 15 -1.</_><_>6 14 3 5 9.</_></rects></_>
<_><rects><_>15 19 9 4 -1.</_><_>15 21 9 2 2.</_></rects></_>
<_><rects><_>16 0 8 14 -1.</_><_>16 7 8 7 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>8 10 7 12 -1.</_><_>8 16 7 6 2.</_></rects></_>
<_><rects><_>0 1 6 18 -1.</_><_>0 7 6 6 3.</_></rects></_>
<_><rects><_>3 7 18 12 -1.</_><_>9 11 6 4 9.</_></rects></_>
<_><rects><_>18 6 2 18 -1.</_><_>18 6 1 9 2.</_><_>19 15 1 9 2.</_></rects></_>
<_><rects><_>1 3 18 15 -1.</_><_>7 8 6 5 9.</_></rects></_>
<_><rects><_>6 13 11 9 -1.</_><_>6 16 11 3 3.</_></rects></_>
<_><rects><_>2 0 12 24 -1.</_><_>6 8 4 8 9.</_></rects></_>
<_><rects><_>1 18 22 6 -1.</_><_>1 21 22 3 2.</_></rects></_>
<_><rects><_>2 0 4 24 -1.</_><_>2 8 4 8 3.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 8 3 8 9.</_></rects></_>
<_><rects><_>18 1 6 14 -1.</_><_>20 1 2 14 3.</_></rects></_>
<_><rects><_>8 1 15 18 -1.</_><_>13 7 5 6 9.</_></rects></_>
<_><rects><_>6 1 3 1 -1.</_><_>7 1 1 1 3.</_></rects></_>
<_><rects><_>7 11 16 1 -1.</_><_>15 11 8 1 2.</_></rects></_>
<_><rects><_>7 11 6 12 -1.</_><_>9 15 2 4 9.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 12 10 -1.</_><_>10 6 4 10 3.</_></rects></_>
<_><rects><_>14 21 4 2 -1.</_><_>14 22 4 1 2.</_></rects></_>
<_><rects><_>5 1 18 9 -1.</_><_>11 4 6 3 9.</_></rects></_>
<_><rects><_>21 3 3 2 -1.</_><_>22 3 1 2 3.</_></rects></_>
<_><rects><_>14 9 3 10 -1.</_><_>14 14 3 5 2.</_></rects></_>
<_><rects><_>13 9 10 10 -1.</_><_>13 9 5 5 2.</_><_>18 14 5 5 2.</_></rects></_>
<_><rects><_>0 0 21 15 -1.</_><_>7 5 7 5 9.</_></rects></_>
<_><rects><_>1 5 21 18 -1.</_><_>8 11 7 6 9.</_></rects></_>
<_><rects><_>0 12 3 9 -1.</_><_>1 15 1 3 9.</_></rects></_>
<_><rects><_>8 0 10 24 -1.</_><_>8 8 10 8 3.</_></rects></_>
<_><rects><_>8 12 10 12 -1.</_><_>8 16 10 4 3.</_></rects></_>
<_><rects><_>5 17 15 6 -1.</_><_>5 20 15 3 2.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>1 0 23 12 -1.</_><_>1 4 23 4 3.</_></rects></_>
<_><rects><_>1 12 22 3 -1.</_><_>1 13 22 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>14 1 9 18 -1.</_><_>17 7 3 6 9.</_></rects></_>
<_><rects><_>2 0 17 8 -1.</_><_>2 4 17 4 2.</_></rects></_>
<_><rects><_>0 0 23 24 -1.</_><_>0 8 23 8 3.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>7 14 6 7 -1.</_><_>10 14 3 7 2.</_></rects></_>
<_><rects><_>0 6 21 3 -1.</_><_>7 7 7 1 9.</_></rects></_>
<_><rects><_>5 11 14 9 -1.</_><_>5 14 14 3 3.</_></rects></_>
<_><rects><_>4 11 1 3 -1.</_><_>4 12 1 1 3.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>8 0 16 24 -1.</_><_>8 0 8 12 2.</_><_>16 12 8 12 2.</_></rects></_>
<_><rects><_>11 7 1 12 -1.</_><_>11 11 1 4 3.</_></rects></_>
<_><rects><_>0 17 10 6 -1.</_><_>0 17 5 3 2.</_><_>5 20 5 3 2.</_></rects></_>
<_><rects><_>2 10 15 3 -1.</_><_>7 10 5 3 3.</_></rects></_>
<_><rects><_>5 0 15 12 -1.</_><_>10 4 5 4 9.</_></rects></_>
<_><rects><_>1 0 6 23 -1.</_><_>4 0 3 23 2.</_></rects></_>
<_><rects><_>3 5 15 3 -1.</_><_>8 6 5 1 9.</_></rects></_>
<_><rects><_>0 0 17 3 -1.</_><_>0 1 17 1 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>18 13 2 5 -1.</_><_>19 13 1 5 2.</_></rects></_>
<_><rects><_>17 6 6 6 -1.</_><_>20 6 3 6 2.</_></rects></_>
<_><rects><_>0 0 18 21 -1.</_><_>6 7 6 7 9.</_></rects></_>
<_><rects><_>1 4 18 6 -1.</_><_>7 6 6 2 9.</_></rects></_>
<_><rects><_>21 15 3 3 -1.</_><_>21 16 3 1 3.</_></rects></_>
<_><rects><_>15 11 8 6 -1.</_><_>15 11 4 3 2.</_><_>19 14 4 3 2.</_></rects></_>
<_><rects><_>8 11 14 3 -1.</_><_>15 11 7 3 2.</_></rects></_>
<_><rects><_>9 8 7 4 -1.</_><_>9 10 7 2 2.</_></rects></_>
<_><rects><_>20 17 4 3 -1.</_><_>20 18 4 1 3.</_></rects></_>
<_><rects><_>2 7 15 6 -1.</_><_>7 9 5 2 9.</_></rects></_>
<_><rects><_>0 2 6 14 -1.</_><_>3 2 3 14 2.</_></rects></_>
<_><rects><_>1 6 23 8 -1.</_><_>1 10 23 4 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 5 12 -1.</_><_>6 10 5 4 3.</_></rects></_>
<_><rects><_>9 3 6 12 -1.</_><_>11 7 2 4 9.</_></rects></_>
<_><rects><_>4 12 15 12 -1.</_><_>9 16 5 4 9.</_></rects></_>
<_><rects><_>13 15 9 3 -1.</_><_>16 16 3 1 9.</_></rects></_>
<_><rects><_>8 13 12 9 -1.</_><_>12 16 4 3 9.</_></rects></_>
<_><rects><_>0 3 24 8 -1.</_><_>0 7 24 4 2.</_></rects></_>
<_><rects><_>4 10 18 12 -1.</_><_>10 14 6 4 9.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>2 3 3 18 -1.</_><_>2 9 3 6 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>13 5 4 12 -1.</_><_>13 5 2 6 2.</_><_>15 11 2 6 2.</_></rects></_>
<_><rects><_>12 18 6 4 -1.</_><_>12 20 6 2 2.</_></rects></_>
<_><rects><_>8 5 8 12 -1.</_><_>8 9 8 4 3.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>2 2 18 9 -1.</_><_>8 5 6 3 9.</_></rects></_>
<_><rects><_>2 2 12 9 -1.</_><_>6 5 4 3 9.</_></rects></_>
<_><rects><_>18 2 4 19 -1.</_><_>20 2 2 19 2.</_></rects></_>
<_><rects><_>6 3 15 8 -1.</_><_>11 3 5 8 3.</_></rects></_>
<_><rects><_>20 7 3 1 -1.</_><_>21 7 1 1 3.</_></rects></_>
<_><rects><_>19 9 4 9 -1.</_><_>21 9 2 9 2.</_></rects></_>
<_><rects><_>0 0 24 18 -1.</_><_>0 6 24 6 3.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 1 2 21 3.</_></rects></_>
<_><rects><_>3 8 8 14 -1.</_><_>3 8 4 7 2.</_><_>7 15 4 7 2.</_></rects></_>
<_><rects><_>3 3 18 21 -1.</_><_>9 10 6 7 9.</_></rects></_>
<_><rects><_>2 2 18 18 -1.</_><_>8 8 6 6 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 2 18 18 -1.</_><_>10 8 6 6 9.</_></rects></_>
<_><rects><_>2 18 10 4 -1.</_><_>2 20 10 2 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>0 0 9 4 -1.</_><_>0 2 9 2 2.</_></rects></_>
<_><rects><_>7 0 10 24 -1.</_><_>7 12 10 12 2.</_></rects></_>
<_><rects><_>2 9 9 12 -1.</_><_>5 13 3 4 9.</_></rects></_>
<_><rects><_>7 6 9 12 -1.</_><_>10 10 3 4 9.</_></rects></_>
<_><rects><_>2 9 9 3 -1.</_><_>5 10 3 1 9.</_></rects></_>
<_><rects><_>4 6 6 12 -1.</_><_>6 10 2 4 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>11 6 12 18 -1.</_><_>15 12 4 6 9.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>1 4 3 13 -1.</_><_>2 4 1 13 3.</_></rects></_>
<_><rects><_>0 1 18 18 -1.</_><_>6 7 6 6 9.</_></rects></_>
<_><rects><_>7 13 9 6 -1.</_><_>10 15 3 2 9.</_></rects></_>
<_><rects><_>0 18 9 4 -1.</_><_>0 20 9 2 2.</_></rects></_>
<_><rects><_>5 17 10 2 -1.</_><_>5 17 5 1 2.</_><_>10 18 5 1 2.</_></rects></_>
<_><rects><_>8 2 12 9 -1.</_><_>12 5 4 3 9.</_></rects></_>
<_><rects><_>10 19 10 4 -1.</_><_>15 19 5 4 2.</_></rects></_>
<_><rects><_>4 7 15 15 -1.</_><_>9 7 5 15 3.</_></rects></_>
<_><rects><_>6 7 13 12 -1.</_><_>6 11 13 4 3.</_></rects></_>
<_><rects><_>4 9 11 10 -1.</_><_>4 14 11 5 2.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>2 0 12 21 -1.</_><_>6 7 4 7 9.</_></rects></_>
<_><rects><_>17 10 2 2 -1.</_><_>17 10 1 1 2.</_><_>18 11 1 1 2.</_></rects></_>
<_><rects><_>0 3 24 2 -1.</_><_>0 4 24 1 2.</_></rects></_>
<_><rects><_>0 1 23 10 -1.</_><_>0 6 23 5 2.</_></rects></_>
<_><rects><_>20 18 1 2 -1.</_><_>20 19 1 1 2.</_></rects></_>
<_><rects><_>0 8 24 9 -1.</_><_>8 11 8 3 9.</_></rects></_>
<_><rects><_>2 3 3 17 -1.</_><_>3 3 1 17 3.</_></rects></_>
<_><rects><_>0 0 7 24 -1.</_><_>0 8 7 8 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>8 13 9 9 -1.</_><_>11 16 3 3 9.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 8 2 7 9.</_></rects></_>
<_><rects><_>0 19 9 4 -1.</_><_>0 21 9 2 2.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>1 0 21 4 -1.</_><_>1 2 21 2 2.</_></rects></_>
<_><rects><_>0 0 21 24 -1.</_><_>7 8 7 8 9.</_></rects></_>
<_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>0 13 24 5 3.</_></rects></_>
<_><rects><_>3 0 20 8 -1.</_><_>3 4 20 4 2.</_></rects></_>
<_><rects><_>0 0 15 24 -1.</_><_>0 8 15 8 3.</_></rects></_>
<_><rects><_>10 5 6 14 -1.</_><_>10 5 3 7 2.</_><_>13 12 3 7 2.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>0 8 24 12 -1.</_><_>8 12 8 4 9.</_></rects></_>
<_><rects><_>2 8 3 2 -1.</_><_>3 8 1 2 3.</_></rects></_>
<_><rects><_>1 8 10 14 -1.</_><_>1 8 5 7 2.</_><_>6 15 5 7 2.</_></rects></_>
<_><rects><_>1 1 12 22 -1.</_><_>1 1 6 11 2.</_><_>7 12 6 11 2.</_></rects></_>
<_><rects><_>9 7 15 15 -1.</_><_>14 12 5 5 9.</_></rects></_>
<_><rects><_>8 4 15 9 -1.</_><_>13 7 5 3 9.</_></rects></_>
<_><rects><_>2 21 16 2 -1.</_><_>2 22 16 1 2.</_></rects></_>
<_><rects><_>11 18 6 3 -1.</_><_>11 19 6 1 3.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>6 14 9 5 -1.</_><_>9 14 3 5 3.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>6 4 12 18 -1.</_><_>10 4 4 18 3.</_></rects></_>
<_><rects><_>6 3 18 7 -1.</_><_>12 3 6 7 3.</_></rects></_>
<_><rects><_>8 5 8 16 -1.</_><_>8 5 4 8 2.</_><_>12 13 4 8 2.</_></rects></_>
<_><rects><_>3 9 12 9 -1.</_><_>7 12 4 3 9.</_></rects></_>
<_><rects><_>0 0 22 10 -1.</_><_>0 5 22 5 2.</_></rects></_>
<_><rects><_>6 1 17 6 -1.</_><_>6 4 17 3 2.</_></rects></_>
<_><rects><_>9 10 6 14 -1.</_><_>9 17 6 7 2.</_></rects></_>
<_><rects><_>7 14 9 3 -1.</_><_>10 15 3 1 9.</_></rects></_>
<_><rects><_>6 7 10 9 -1.</_><_>6 10 10 3 3.</_></rects></_>
<_><rects><_>12 19 10 2 -1.</_><_>12 20 10 1 2.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>8 20 8 2 9.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>2 2 15 7 -1.</_><_>7 2 5 7 3.</_></rects></_>
<_><rects><_>1 18 5 3 -1.</_><_>1 19 5 1 3.</_></rects></_>
<_><rects><_>8 0 6 22 -1.</_><_>8 0 3 11 2.</_><_>11 11 3 11 2.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 10 5 2 2.</_><_>11 12 5 2 2.</_></rects></_>
<_><rects><_>1 8 21 12 -1.</_><_>8 12 7 4 9.</_></rects></_>
<_><rects><_>4 6 11 12 -1.</_><_>4 10 11 4 3.</_></rects></_>
<_><rects><_>6 3 6 2 -1.</_><_>6 3 3 1 2.</_><_>9 4 3 1 2.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>6 1 10 2 -1.</_><_>6 2 10 1 2.</_></rects></_>
<_><rects><_>6 1 18 15 -1.</_><_>12 6 6 5 9.</_></rects></_>
<_><rects><_>7 6 12 14 -1.</_><_>7 6 6 7 2.</_><_>13 13 6 7 2.</_></rects></_>
<_><rects><_>3 5 3 9 -1.</_><_>4 5 1 9 3.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>10 0 13 3 -1.</_><_>10 1 13 1 3.</_></rects></_>
<_><rects><_>6 8 10 6 -1.</_><_>6 8 5 3 2.</_><_>11 11 5 3 2.</_></rects></_>
<_><rects><_>0 5 15 12 -1.</_><_>5 9 5 4 9.</_></rects></_>
<_><rects><_>0 22 19 2 -1.</_><_>0 23 19 1 2.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>0 2 3 22 -1.</_><_>1 2 1 22 3.</_></rects></_>
<_><rects><_>3 14 15 6 -1.</_><_>8 16 5 2 9.</_></rects></_>
<_><rects><_>11 15 6 6 -1.</_><_>13 17 2 2 9.</_></rects></_>
<_><rects><_>2 6 15 1 -1.</_><_>7 6 5 1 3.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>8 18 8 6 3.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>11 8 6 14 -1.</_><_>11 15 6 7 2.</_></rects></_>
<_><rects><_>6 8 8 16 -1.</_><_>6 16 8 8 2.</_></rects></_>
<_><rects><_>2 0 2 22 -1.</_><_>3 0 1 22 2.</_></rects></_>
<_><rects><_>9 9 10 4 -1.</_><_>9 9 5 2 2.</_><_>14 11 5 2 2.</_></rects></_>
<_><rects><_>6 5 12 16 -1.</_><_>6 5 6 8 2.</_><_>12 13 6 8 2.</_></rects></_>
<_><rects><_>13 18 3 6 -1.</_><_>14 18 1 6 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>20 2 4 10 -1.</_><_>20 7 4 5 2.</_></rects></_>
<_><rects><_>5 11 14 2 -1.</_><_>5 11 7 1 2.</_><_>12 12 7 1 2.</_></rects></_>
<_><rects><_>5 2 9 9 -1.</_><_>8 5 3 3 9.</_></rects></_>
<_><rects><_>2 5 18 12 -1.</_><_>8 9 6 4 9.</_></rects></_>
<_><rects><_>20 4 4 16 -1.</_><_>22 4 2 16 2.</_></rects></_>
<_><rects><_>6 5 12 17 -1.</_><_>10 5 4 17 3.</_></rects></_>
<_><rects><_>6 4 3 15 -1.</_><_>7 9 1 5 9.</_></rects></_>
<_><rects><_>19 2 3 15 -1.</_><_>20 2 1 15 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>7 1 12 15 -1.</_><_>11 6 4 5 9.</_></rects></_>
<_><rects><_>12 3 12 6 -1.</_><_>12 6 12 3 2.</_></rects></_>
<_><rects><_>6 0 18 24 -1.</_><_>6 0 9 12 2.</_><_>15 12 9 12 2.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>11 0 3 24 -1.</_><_>12 8 1 8 9.</_></rects></_>
<_><rects><_>1 1 18 12 -1.</_><_>7 5 6 4 9.</_></rects></_>
<_><rects><_>23 0 1 24 -1.</_><_>23 12 1 12 2.</_></rects></_>
<_><rects><_>5 17 2 2 -1.</_><_>5 17 1 1 2.</_><_>6 18 1 1 2.</_></rects></_>
<_><rects><_>4 21 1 2 -1.</_><_>4 22 1 1 2.</_></rects></_>
<_><rects><_>11 12 1 10 -1.</_><_>11 17 1 5 2.</_></rects></_>
<_><rects><_>0 14 24 8 -1.</_><_>0 14 12 4 2.</_><_>12 18 12 4 2.</_></rects></_>
<_><rects><_>16 0 8 20 -1.</_><_>20 0 4 20 2.</_></rects></_>
</features></cascade></opencv_storage>
